"""What a study is: its settings, layout, names, tasks and solutions; errors, and reading files."""
