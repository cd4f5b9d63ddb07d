"""The two renderers of `report`."""

import math
from html.parser import HTMLParser

from coloc_plugin.output import Advice, Bars, Explanation, Figure, Section, Snippet, Table, Timeline, report_lines
from coloc_plugin.views.report import page

HOSTILE = '"></title></svg></pre><script>alert(1)</script><img src=x onerror=alert(1)>{{ 7 * 7 }}&lt;é\x1b[2J\u202e'
SHOWN = HOSTILE.replace("\x1b", "\\x1b").replace("\u202e", "\\u202e")


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.structure, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.structure.append((tag, [name for name, _ in attrs]))

    def handle_data(self, data):
        self.texts.append(data)


def everywhere(name):
    blocks = [
        name,
        Table([name], [[name]]),
        Snippet([name]),
        Timeline(name, name, [0, 60], {name: [1, 2]}),
        Bars(name, name, [name], [(name, [1])]),
        Figure(name, name),
        Explanation(name),
        Advice(name, [name], name),
    ]
    return [Section(blocks, title=name, verdict=[name], assumptions=[name])]


def test_a_hostile_name_stays_text_in_every_block():
    html = page.html(everywhere(HOSTILE), "https://cluster.test", 0)
    hostile, harmless = Parsed(html), Parsed(page.html(everywhere("NAME"), "https://cluster.test", 0))
    assert hostile.structure == harmless.structure
    assert hostile.texts == [each.replace("NAME", SHOWN) for each in harmless.texts]
    assert html.isascii()


def test_the_page_loads_nothing():
    html = page.html(everywhere("NAME"), "https://cluster.test", 0)
    names = {name for tag, attributes in Parsed(html).structure for name in (tag, *attributes)}
    assert not names & {"script", "link", "img", "src", "href"}
    assert "url(" not in html
    assert "default-src 'none'" in html


def test_the_terminal_skips_what_only_the_page_shows():
    shown = ["N", "", "N", "", "N", "N", "", "N: N", "   N", "", "Assumptions:", "- N"]
    assert report_lines(everywhere("N")) == shown


def test_a_timeline_breaks_at_gaps_and_is_dated_in_utc():
    days = [n * 86400 for n in range(5)]
    plot = page.line_plot(Timeline("", "", days, {"a": [0, 4, None, 2, math.nan]}))
    assert plot.paths == {"a": "M0.0,100.0 25.0,0.0h0M75.0,50.0h0"}
    assert (plot.times[1], plot.values[-1]) == ((25, "2 Jan"), (0, "4"))
    assert page.line_plot(Timeline("", "", [7], {"a": [0]})).paths == {"a": "M50,100.0h0"}
    assert page.line_plot(Timeline("", "", days, {"a": [None] * 5})) is None
