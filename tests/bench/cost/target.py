from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    """A figure, and the mark that it may not pass; or with `above`, that it must pass."""

    name: str
    figure: float
    mark: float
    above: bool = False

    @property
    def met(self):
        return (self.figure > self.mark) == self.above

    def __str__(self):
        bound = f"{'above' if self.above else 'at most'} {self.mark}"
        return f"  {self.name:56}{round(self.figure, 3):7g}   {bound}: {'met' if self.met else 'MISSED'}"
