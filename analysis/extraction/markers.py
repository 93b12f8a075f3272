"""The marks that model families put around their answers. `unwrapping.py` acts on them."""

from typing import Literal, NamedTuple

Role = Literal[
    "start",  # a token before the text
    "prompt",  # the conversation, echoed up to the model's own turn
    "reasoning",  # whose opening may have been in the prompt
    "notes",  # reasoning under a mark that is too common to count without its opening
    "answer",  # around the answer, which may hold words and fences
    "fence",  # in place of a Markdown fence
    "end",  # a token that ends the model's turn
]


class Marker(NamedTuple):
    role: Role
    opening: str
    closing: str = ""
    only_before: str = ""  # a pattern that must follow an opening that could as well be code
    label: str = "code"  # of a fence


_LAST = r"\s*(?:\Z|```\s*\Z|</?s>|<pad>|<eos>|<unk>)"
_BAR, _LOW = "\N{FULLWIDTH VERTICAL LINE}", "\N{LOWER ONE EIGHTH BLOCK}"
_HARMONY_FINAL = "<|channel|>final<|message|>"

MARKERS = (
    # DeepSeek, Qwen, GLM, Phi and many others
    Marker("reasoning", "<think>", "</think>"),
    Marker("reasoning", "<thinking>", "</thinking>"),
    Marker("prompt", "<|im_start|>", "<|im_start|>assistant"),
    Marker("end", "<|im_end|>"),
    Marker("end", "<|endoftext|>"),
    Marker("end", "<|file_sep|>"),
    Marker("end", "<|fim_pad|>"),
    Marker("start", f"<{_BAR}begin{_LOW}of{_LOW}sentence{_BAR}>"),
    Marker("prompt", f"<{_BAR}User{_BAR}>", f"<{_BAR}Assistant{_BAR}>"),
    Marker("end", f"<{_BAR}end{_LOW}of{_LOW}sentence{_BAR}>"),
    Marker("end", "<|EOT|>"),
    Marker("prompt", "<|system|>", "<|assistant|>"),
    Marker("prompt", "<|user|>", "<|assistant|>"),
    Marker("end", "<|user|>"),
    Marker("end", "<|end|>"),
    Marker("answer", "<|begin_of_box|>", "<|end_of_box|>"),
    # gpt-oss, with its special tokens and without
    Marker("prompt", "<|start|>", "<|start|>assistant"),
    Marker("reasoning", "<|channel|>analysis", _HARMONY_FINAL),
    Marker("reasoning", "<|channel|>commentary", _HARMONY_FINAL),
    Marker("reasoning", "analysis", "assistantfinal", only_before=r"(?-i:[A-Z][a-z']*[,:]? [A-Za-z])"),
    Marker("end", "<|return|>"),
    # Llama and Code Llama
    Marker("start", "<s>"),
    Marker("start", "<|begin_of_text|>"),
    Marker("prompt", "[INST]", "[/INST]"),
    Marker("prompt", "<|start_header_id|>", "<|start_header_id|>assistant<|end_header_id|>"),
    Marker("fence", "[PYTHON]", "[/PYTHON]", label="python"),
    Marker("fence", "[JAVA]", "[/JAVA]", label="java"),
    Marker("fence", "[CODE]", "[/CODE]"),
    Marker("fence", "[SOL]", "[/SOL]"),
    Marker("fence", "[TESTS]", "[/TESTS]", label="tests"),
    Marker("fence", "[TEST]", "[/TEST]", label="tests"),
    Marker("end", "</s>", only_before=_LAST),
    Marker("end", "<EOT>", only_before=_LAST),
    Marker("end", "<|eot_id|>"),
    Marker("end", "<|eom_id|>"),
    Marker("end", "<|eot|>"),
    Marker("end", "<|end_of_text|>"),
    # Mistral
    Marker("reasoning", "[THINK]", "[/THINK]"),
    # Gemma
    Marker("start", "<bos>"),
    Marker("prompt", "<start_of_turn>", "<start_of_turn>model"),
    Marker("reasoning", "<|channel>thought", "<channel|>"),
    Marker("end", "<end_of_turn>"),
    Marker("end", "<turn|>"),
    Marker("end", "<eos>", only_before=_LAST),
    Marker("end", "<|file_separator|>"),
    # Kimi
    Marker("reasoning", "◁think▷", "◁/think▷"),
    # Seed
    Marker("reasoning", "<seed:think>", "</seed:think>"),
    Marker("end", "<seed:eos>"),
    # Command
    Marker("reasoning", "<|START_THINKING|>", "<|END_THINKING|>"),
    Marker("answer", "<|START_RESPONSE|>", "<|END_RESPONSE|>"),
    Marker("end", "<|END_OF_TURN_TOKEN|>"),
    # Granite
    Marker("notes", "Here is my thought process:", "Here is my response:"),
    Marker("answer", "<response>", "</response>"),
    # EXAONE
    Marker("reasoning", "<thought>", "</thought>"),
    Marker("end", "[|endofturn|]"),
    # OpenThinker and Sky-T1
    Marker("reasoning", "<|begin_of_thought|>", "<|end_of_thought|>"),
    Marker("answer", "<|begin_of_solution|>", "<|end_of_solution|>"),
    # Apriel
    Marker("reasoning", "Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
    Marker("end", "[END FINAL RESPONSE]"),
    # StarCoder and OpenChat
    Marker("end", "<file_sep>"),
    Marker("end", "<|end_of_turn|>"),
    # Ollama's command line
    Marker("notes", "Thinking...", "...done thinking."),
    # Tags that prompts ask for
    Marker("notes", "<reasoning>", "</reasoning>"),
    Marker("notes", "<analysis>", "</analysis>"),
    Marker("notes", "<scratchpad>", "</scratchpad>"),
    Marker("notes", "<reflection>", "</reflection>"),
    Marker("answer", "<answer>", "</answer>"),
    Marker("answer", "<final_answer>", "</final_answer>"),
    Marker("answer", "<solution>", "</solution>"),
    Marker("answer", "[ANSWER]", "[/ANSWER]"),
    Marker("fence", "<code>", "</code>"),
    Marker("fence", "<output>", "</output>"),  # it may as well hold what the program prints
    Marker("fence", "<python>", "</python>", label="python"),
    Marker("fence", "[BEGIN]", "[DONE]"),
    Marker("fence", "\\begin{code}", "\\end{code}"),
)
