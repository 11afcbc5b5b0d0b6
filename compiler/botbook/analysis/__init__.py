"""From parsed trees to the checked model: names, types, coverage and lints."""
