"""The report's one kind of chart."""

import matplotlib
from matplotlib.figure import Figure

# Text stays text, and the same figures give the same file.
matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "report", "font.size": 10})


def bars(path, groups, series, axis, title, form="%.3g"):
    """Horizontal bars. Each series has one value for each group."""
    figure = Figure(
        figsize=(8, 1.3 + len(groups) * (0.15 + 0.19 * len(series))), layout="constrained"
    )
    plot, height = figure.subplots(), 0.85 / len(series)
    for index, (label, values) in enumerate(series.items()):
        places = [group + (index + 0.5) * height - 0.425 for group in range(len(groups))]
        drawn = plot.barh(places, values, height, label=label)
        plot.bar_label(drawn, fmt=form, padding=3, fontsize=8)
    plot.set_yticks(range(len(groups)), groups)
    plot.set(xlabel=axis, title=title, ylim=(len(groups) - 0.5, -0.5))
    plot.margins(x=0.12)
    plot.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=min(len(series), 4), frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})
