"""An operation in each lane: the formula runs as it is written, and lanes never mix."""

from collections.abc import Callable

from codegen import formulas
from codegen.carries import Block, Node
from codegen.radices.radix import Element, Radix
from codegen.values import Value


def follow(block: Block, formula: str, values: dict[str, Node], swap: Value | None = None) -> None:
    """Add the formula's results to *values*, which holds its inputs."""
    for step in formulas.read(formula):
        values[step.name] = block.add(
            step.name,
            str(step),
            operation(block.radix, step, swap),
            *(values[name] for name in step.operands),
            is_product=step.operation in ("mul", "square"),
        )
        values[step.name].step = step


def operation(
    radix: Radix, step: formulas.Definition, swap: Value | None
) -> Callable[..., Element]:
    def scale(a: Element, onto: Element | None = None) -> Element:
        return radix.times(a, [step.factor] * radix.target.lanes, onto)

    def select(a: Element, b: Element) -> Element:
        assert swap
        return radix.each(lambda k: radix.target.select(swap, a[k], b[k]))

    functions: dict[str, Callable[..., Element]] = {
        "mul": radix.multiply,
        "square": radix.square,
        "add": radix.add,
        "sub": radix.subtract,
        "scale": scale,
        "select": select,
    }
    return functions[step.operation]
