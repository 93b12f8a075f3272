[WARN] Progressbar rendering conflicts with reporting to STDOUT. No progressbar will be shown. Try running with argument -r <file> to output the report to a file instead.
<?xml version="1.0" encoding="UTF-8"?>
<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://pmd.sourceforge.net/report/2.0.0 https://pmd.github.io/schema/report_2_0_0.xsd" version="7.19.0" timestamp="2026-12-25T11:[WARN] Removed misconfigured rule: LoosePackageCoupling cause: No packages or classes specified
[WARN] This analysis could be faster, please consider using Incremental Analysis: https://docs.pmd-code.org/pmd-doc-7.19.0/pmd_userdocs_incremental_analysis.html
20:14.029">
<file name="k/A2.java">
<violation beginline="1" endline="1" begincolumn="1" endcolumn="23" rule="UnnecessaryImport" ruleset="Code Style" class="A" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#unnecessaryimport" priority="4">
Unused import 'java.util.List'
</violation>
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="NoPackage" ruleset="Code Style" class="A" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#nopackage" priority="3">
All classes, interfaces, enums and annotations must belong to a named package
</violation>
<violation beginline="5" endline="5" begincolumn="9" endcolumn="12" rule="UnusedLocalVariable" ruleset="Best Practices" class="A" method="f" variable="foo" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'foo'.
</violation>
<violation beginline="8" endline="8" begincolumn="10" endcolumn="19" rule="ControlStatementBraces" ruleset="Code Style" class="A" method="f" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#controlstatementbraces" priority="3">
This statement should have braces
</violation>
</file>
<file name="k/E.java">
<violation beginline="1" endline="1" begincolumn="1" endcolumn="6" rule="NoPackage" ruleset="Code Style" class="E" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#nopackage" priority="3">
All classes, interfaces, enums and annotations must belong to a named package
</violation>
<violation beginline="1" endline="1" begincolumn="29" endcolumn="30" rule="UnusedLocalVariable" ruleset="Best Practices" class="E" method="f" variable="s" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 's'.
</violation>
<violation beginline="1" endline="1" begincolumn="43" endcolumn="45" rule="UnusedLocalVariable" ruleset="Best Practices" class="E" method="f" variable="zz" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'zz'.
</violation>
</file>
<file name="k/Java%2F0/a b/A.java">
<violation beginline="1" endline="1" begincolumn="1" endcolumn="23" rule="UnnecessaryImport" ruleset="Code Style" class="A" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#unnecessaryimport" priority="4">
Unused import 'java.util.List'
</violation>
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="NoPackage" ruleset="Code Style" class="A" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#nopackage" priority="3">
All classes, interfaces, enums and annotations must belong to a named package
</violation>
<violation beginline="5" endline="5" begincolumn="9" endcolumn="12" rule="UnusedLocalVariable" ruleset="Best Practices" class="A" method="f" variable="foo" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'foo'.
</violation>
<violation beginline="8" endline="8" begincolumn="10" endcolumn="19" rule="ControlStatementBraces" ruleset="Code Style" class="A" method="f" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#controlstatementbraces" priority="3">
This statement should have braces
</violation>
</file>
<error filename="k/Bad.java" msg="ParseException: Parse exception in file 'k/Bad.java' at line 1, column 21: Encountered &quot;{&quot;.
Was expecting:
    &quot;)&quot; ...">
<![CDATA[net.sourceforge.pmd.lang.ast.ParseException: Parse exception in file 'k/Bad.java' at line 1, column 21: Encountered "{".
Was expecting:
    ")" ...
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.generateParseException(JavaParserImpl.java:14678)
]]>
</error>
<configerror rule="LoosePackageCoupling" msg="No packages or classes specified"/>
</pmd>
[INFO] An error occurred while executing PMD.
Run in verbose mode to see a stack-trace.
If you think this is a bug in PMD, please report this issue at https://github.com/pmd/pmd/issues/new/choose
If you do so, please include a stack-trace, the code sample
 causing the issue, and details about your run configuration.
