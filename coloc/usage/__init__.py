"""From samples to an offer, in three calls. The controller, the plugin and a replay of history make the same ones:

    attribution = attributor.attribute(node, pods, usage)   # Who uses the node: system, services and batch.
    peaks = window.add(attribution, now, length)            # The load to plan for.
    offers = offer.calculate(node, attribution, peaks, config)

Only `sources` does I/O.
"""
