"""The pinned version and checksum of every tool that lintlake can install."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Jar(NamedTuple):
    coordinates: str  # group:artifact:version, then any classifier
    sha256: str

    @property
    def file_name(self) -> str:
        return "-".join(self.coordinates.split(":")[1:]) + ".jar"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    purpose: str
    jars: tuple[Jar, ...] = ()
    conda: str | None = None  # its name on conda-forge
    builds: dict[str, tuple[str, str]] = field(default_factory=dict)  # build and checksum, by platform
    beside: tuple[str, ...] = ()  # further conda specifications
    wheels: dict[str, str] = field(default_factory=dict)  # on PyPI: checksums, by the end of a wheel's name
    npm: dict[str, str] = field(default_factory=dict)  # checksums, by NAME@VERSION
    variables: dict[str, str] = field(default_factory=dict)  # set whenever it is started
    needs: tuple[str, ...] = ()
    java: tuple[int, int | None] | None = None  # the oldest and newest Java that it runs on

    @property
    def is_program(self) -> bool:
        return bool(self.conda or self.wheels or self.npm)


def _jars(
    name: str,
    purpose: str,
    java: tuple[int, int | None] | None,
    jars: dict[str, str],
    needs: tuple[str, ...] = (),
) -> Package:
    listed = tuple(Jar(*jar) for jar in jars.items())
    return Package(name, listed[0].coordinates.split(":")[2], purpose, listed, needs=needs, java=java)


_PACKAGES = [
    Package(
        "java",
        "17.0.18",
        "the JDK for analysers and tests",
        conda="openjdk",
        builds={
            "linux-64": ("h1602c4f_18", "d9a20918e34a68683f354119d2c7127f6ae51134e8de62f23461b590878bf377")
        },
    ),
    Package(
        "java8",
        "8.0.472",
        "the JDK for EvoSuite",
        conda="openjdk",
        builds={
            "linux-64": ("h4d9bdce_0", "e59d670ce17e1b7aefd336f183690a1782d613070b1cf00bfb2ec66761651cc8")
        },
    ),
    Package(
        "pmd",
        "7.19.0",
        "analyze: pmd, cpd",
        conda="pmd",
        builds={"noarch": ("hc364b38_0", "9b14a091d26e3db2fd15b167b898fa11881965b00493db06754c41ab8897304f")},
        beside=("openjdk>=21,<26",),
        java=(11, None),
    ),
    Package(
        "checkstyle",
        "13.3.0",
        "analyze: checkstyle",
        conda="checkstyle",
        builds={"noarch": ("hc364b38_0", "977d1a59021c5cd351f4d5e937fd4d4e7f4c5f031bb46a10feea8c22babfea48")},
        beside=("openjdk>=21,<26",),
        java=(11, None),
    ),
    _jars(
        "sorald",
        "analyze: sonarqube; repair",
        (11, 21),
        {
            "se.kth.castor:sorald:0.8.6:jar-with-dependencies": (
                "101cf8292db6c8100c78ec20b7970bd0d206f92b1247daebcffdf00ea8e50c35"
            )
        },
        needs=("sonarjava",),
    ),
    _jars(
        "sonarjava",
        "the rules that Sorald runs",
        None,
        {
            "org.sonarsource.java:sonar-java-plugin:7.16.0.30901": (
                "bb26190b8dc27d076bca1265abed5d9f3a4d0dda0c041d3a09ae46ef7d875368"
            )
        },
    ),
    _jars(
        "ck",
        "analyze: ck",
        (11, 21),
        {
            "com.github.mauricioaniche:ck:0.7.0:jar-with-dependencies": (
                "2ddfdc275b6b59c2033e03253c4fec511c338fe494a10b70f651bc039a72c74d"
            )
        },
    ),
    Package("designite", "", "analyze: designite", java=(8, None)),
    Package(
        "ruff",
        "0.16.9",
        "analyze: ruff",
        conda="ruff",
        builds={
            "linux-64": ("hbcb56a7_0", "edf8861e530fae1a98c988fbf5eceed582e10732c1270bd602366e8b94886d54")
        },
    ),
    Package(
        "pylint",
        "4.0.7",
        "analyze: pylint",
        conda="pylint",
        builds={
            "noarch": ("pyhcf101f3_0", "9c9ba2e6f17193ede911f8c095232a8c5a1edb3cc6cc49d07cfdde0b86e7c97f")
        },
        beside=("python>=3.12,<3.14",),
    ),
    Package(
        "eslint",
        "10.17.0",
        "analyze: eslint",
        npm={
            "eslint@10.17.0": (
                "R1P81bAAOJ6qFbOHejCVcrTNSYJkXGLeCbl5Uv6nCUmJwZ5VhCMp/69aFerVxFLe2hfD14vudMFsI9JeLmoMgQ=="
            ),
            "typescript-eslint@8.78.0": (
                "nXYL2hrgfFM+kRwv4IlmxrS6vhyNJl2Hvfr7PMEGtcgJQwOmfV1GJvUBXo2fH/ffbL+i3IKtnl+e2tS8N9dYeg=="
            ),
            "typescript@5.9.3": (
                "jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw=="
            ),
            "globals@17.15.1": (
                "F38EYmQkyFjZRJYF47oJBW7OrGX7bwqDeMJVty5FjcsaP7yxt32w+cx+4unNrLBwfkGTiyDu1S+cHj+/ZL+7gQ=="
            ),
        },
    ),
    Package(
        "cppcheck",
        "2.20.1",
        "analyze: cppcheck",
        conda="cppcheck",
        builds={
            "linux-64": (
                "py311hdb66536_0",
                "b84bd61d5b19ec8d783cfc6da28bad4b007c50202911bfcce951c63739e3ed10",
            )
        },
    ),
    Package(
        "bandit",
        "1.9.4",
        "analyze: bandit",
        wheels={"any.whl": "f89ffa663767f5a0585ea075f01020207e966a9c0f2b9ef56a57c7963a3f6f8e"},
    ),
    Package(
        "semgrep",
        "1.190.0",
        "analyze: semgrep, with your rules",
        wheels={
            "manylinux_2_34_x86_64.whl": "6a93bd55b979c9bbb9297bc30d6df287e38ddb77fc4102ea03247075d751cadb"
        },
        variables={"SEMGREP_SEND_METRICS": "off", "SEMGREP_ENABLE_VERSION_CHECK": "0"},
    ),
    Package(
        "golangci-lint",
        "2.12.2",
        "analyze: Go, as a command",
        conda="golangci-lint",
        builds={
            "linux-64": ("hfc2019e_0", "7947f722958f24886f976d5dd82e2d2699c9a8f560f6427573a6545db051792b")
        },
    ),
    _jars(
        "junit",
        "test: JUnit 4 and 5",
        (8, None),
        {
            "org.junit.platform:junit-platform-console-standalone:1.10.2": (
                "a1de557821293ce903c213c694165fff532cf92081bac4238b9e05b35f04f43f"
            )
        },
    ),
    _jars(
        "junit4",
        "test: EvoSuite's tests",
        None,
        {
            "junit:junit:4.13.2": "8e495b634469d64fb8acfa3495a065cbacc8a0fff55ce1e31007be4c16dc57d3",
            "org.hamcrest:hamcrest-core:1.3": (
                "66fdef91e9739348df7a096aa384a5685f4e875584cce89386a7a47251c4d8e9"
            ),
        },
    ),
    _jars(
        "evosuite",
        "test: generated tests",
        (8, 8),
        {
            "org.evosuite:evosuite-master:1.0.6": (
                "82db121f31253925bb0fd5b55bd88ff16d7db70d6a6cba9c8511b52bc0c9bb88"
            ),
            "org.evosuite:evosuite-standalone-runtime:1.0.6": (
                "99eff3c387394f976076580eaf9bcc807f532d7fa3a021bea40a1f37dd08e6c1"
            ),
        },
        needs=("junit4",),
    ),
    _jars(
        "javatuples",
        "test: MultiPL-E's Java tasks",
        None,
        {"org.javatuples:javatuples:1.2": "2eda5b19d9820e1cc2f69fcd01639a715a673c11f8507e3d1ed593cf765d5e0a"},
    ),
    Package(
        "node",
        "22.22.3",
        "test: JavaScript, TypeScript",
        conda="nodejs",
        builds={
            "linux-64": ("h273caaf_0", "9516dbc3101c01d319286f4d8c51623b9ff7484614aafa66edcb35eccfef0b85")
        },
    ),
    Package(
        "typescript",
        "5.9.3",
        "test: TypeScript",
        npm={
            "typescript@5.9.3": (
                "jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw=="
            )
        },
    ),
    Package(
        "gcc",
        "12.4.0",
        "test: C",
        conda="gcc",
        builds={
            "linux-64": ("h236703b_2", "ebe2dabb0a6f0ef05039d3a26b9c6b0aa050d7e791c6ab77ee91653b2098cdc3")
        },
    ),
    Package(
        "gxx",
        "12.4.0",
        "test: C++",
        conda="gxx",
        builds={
            "linux-64": ("h236703b_2", "6c3ea9877dc6babf064bafacd9e67280072b676864c26e90cbfec52eaa32a60e")
        },
    ),
    Package(
        "bubblewrap",
        "0.11.1",
        "test: the sandbox (Linux)",
        conda="bubblewrap",
        builds={
            "linux-64": ("h008f793_0", "63cba44b69dc6c5685d393b9a9354c775519f9dc5cbf3429e1c5a31350479133")
        },
    ),
]
CATALOGUE = {package.name: package for package in _PACKAGES}
# Analysers that come inside another tool.
ALIASES = {"cpd": "pmd", "sonarqube": "sorald", "sonar": "sorald", "bwrap": "bubblewrap", "g++": "gxx"}
