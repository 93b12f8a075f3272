"""Prompt templates, in Jinja's syntax. They come with a study, so they are rendered in Jinja's sandbox."""

from collections.abc import Mapping

import jinja2
from jinja2 import meta
from jinja2.sandbox import SandboxedEnvironment

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError, suggestion
from lintlake.study.execution_settings import Model
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.source import Source
from lintlake.study.tasks import Task

_STATEMENTS = ("instruction", "description", "text", "question", "problem_statement")
WRITE = """\
{% if is_code %}Complete this {{ language }} code. Keep its imports, names and signatures.

```{{ language }}
{{ prompt.rstrip() }}
```
{% else %}{{ prompt }}
{% endif %}
Answer with the whole {% if language %}{{ language }} {% endif %}program in one code block."""
MEND = """\
A static analyser reports these problems in {{ file }}:

{% for f in findings %}- {% if f.line %}line {{ f.line }}: {% endif %}{{ f.rule }}\
{% if f.message %}: {{ f.message }}{% endif %}
{% endfor %}
```{{ language }}
{{ code.rstrip() }}
```

Mend them without changing what the code does. Answer with the whole file in one code block."""


class Template:
    def __init__(self, workspace: Workspace, subject: str, model: Model, default: str) -> None:
        self._path, self._subject = workspace.root / SETTINGS_FILE, subject
        text = default if model.prompt is None else model.prompt
        if model.prompt_file:
            if model.prompt is not None:
                raise self._error("is given twice, as prompt and as prompt_file", "Remove one.")
            self._path = workspace.file(model.prompt_file, "prompt_file")
            text = Source(self._path).text
        environment = SandboxedEnvironment(undefined=jinja2.StrictUndefined)
        try:
            self._names = meta.find_undeclared_variables(environment.parse(text))
            self._template = environment.from_string(text)
        except jinja2.TemplateSyntaxError as cause:
            raise self._error(
                f"is no template (line {cause.lineno}: {cause.message})",
                "Put literal double braces between {% raw %} and {% endraw %}.",
            ) from cause
        if not self._names:
            example = "code" if default is MEND else "prompt"
            raise self._error(
                "would be the same for every task", f"Use double braces, as in {{{{ {example} }}}}."
            )

    def render(self, task_id: str, variables: Mapping[str, object]) -> str:
        try:
            return self._template.render(variables)
        except (jinja2.TemplateError, TypeError, ValueError, ArithmeticError, LookupError) as cause:
            mends = [suggestion(name, variables) for name in sorted(self._names - variables.keys())]
            raise self._error(f"fails on task '{task_id}': {cause}", next(iter(mends), "Mend it.")) from cause

    def _error(self, cause: str, mend: str) -> InputError:
        return InputError(self._path, f"the prompt of '{self._subject}' {cause}", mend)


def task_variables(workspace: Workspace, subject: str, task: Task) -> dict[str, object]:
    settings = workspace.settings
    columns = {**{name: ", ".join(values) for name, values in task.values.items()}, **task.texts}
    prompt = next(
        (columns[name] for name in (settings.tasks.prompt.lower(), *_STATEMENTS) if name in columns), ""
    )
    stated = settings.subject(subject).language or settings.language or columns.get("language")
    language = stated or guess_language(prompt)
    return {
        **{name.replace(" ", "_"): text for name, text in columns.items()},
        **({"prompt": prompt} if prompt else {}),
        "task_id": task.task_id,
        "language": language or "",
        "is_code": bool(language and is_code_prompt(prompt, language.lower())),
    }
