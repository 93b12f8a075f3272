<?xml version="1.0" encoding="UTF-8"?>
<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://pmd.sourceforge.net/report/2.0.0 https://pmd.github.io/schema/report_2_0_0.xsd" version="7.19.0">
<file name="code/array-mean/ArrayMean.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="ArrayMean" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/array-sum/ArraySum.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="ArraySum" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="5" endline="5" begincolumn="13" endcolumn="19" rule="UnusedLocalVariable" ruleset="Best Practices" class="ArraySum" method="sum" variable="length" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'length'.
</violation>
</file>
<file name="code/bank-account/BankAccount.java">
<violation beginline="3" endline="3" begincolumn="24" endcolumn="36" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="overdraftFee" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="24" endcolumn="29" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="limit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="18" endcolumn="25" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="balance" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="6" endline="6" begincolumn="20" endcolumn="25" rule="UnusedPrivateField" ruleset="Best Practices" class="BankAccount" variable="owner" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedprivatefield" priority="3">
Avoid unused private fields such as 'owner'.
</violation>
<violation beginline="6" endline="6" begincolumn="20" endcolumn="25" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="owner" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/count-vowels/CountVowels.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="CountVowels" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/edit-distance/EditDistance.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="EditDistance" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/fahrenheit/Fahrenheit.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Fahrenheit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="5" endline="5" begincolumn="33" endcolumn="38" rule="CommentRequired" ruleset="Documentation" class="Fahrenheit" variable="RATIO" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/greeting/Greeting.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Greeting" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/int-stack/IntStack.java">
<violation beginline="6" endline="6" begincolumn="33" endcolumn="39" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="values" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="7" endline="7" begincolumn="17" endcolumn="25" rule="UnusedPrivateField" ruleset="Best Practices" class="IntStack" variable="capacity" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedprivatefield" priority="3">
Avoid unused private fields such as 'capacity'.
</violation>
<violation beginline="7" endline="7" begincolumn="17" endcolumn="25" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="capacity" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/join-words/JoinWords.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="JoinWords" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/leap-year/LeapYear.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="LeapYear" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="7" endline="9" begincolumn="9" endcolumn="10" rule="SimplifyBooleanReturns" ruleset="Design" class="LeapYear" method="isLeap" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#simplifybooleanreturns" priority="3">
This if statement can be replaced by `return {condition} || {elseBranch};`
</violation>
</file>
<file name="code/merge-intervals/MergeIntervals.java">
<violation beginline="6" endline="6" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="MergeIntervals" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/next-date/NextDate.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="NextDate" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="32" endcolumn="39" rule="CommentRequired" ruleset="Documentation" class="NextDate" variable="LENGTHS" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/port-address/PortAddress.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="PortAddress" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="9" endline="9" begincolumn="13" endcolumn="19" rule="UnusedLocalVariable" ruleset="Best Practices" class="PortAddress" method="format" variable="number" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'number'.
</violation>
</file>
<file name="code/postfix/Postfix.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Postfix" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/ring-buffer/RingBuffer.java">
<violation beginline="6" endline="6" begincolumn="34" endcolumn="40" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="values" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="7" endline="7" begincolumn="23" endcolumn="31" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="capacity" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="8" endline="8" begincolumn="17" endcolumn="21" rule="UnusedPrivateField" ruleset="Best Practices" class="RingBuffer" variable="head" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedprivatefield" priority="3">
Avoid unused private fields such as 'head'.
</violation>
<violation beginline="8" endline="8" begincolumn="17" endcolumn="21" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="head" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="21" endline="21" begincolumn="17" endcolumn="24" rule="UnusedLocalVariable" ruleset="Best Practices" class="RingBuffer" method="add" variable="dropped" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'dropped'.
</violation>
</file>
<file name="code/roman-numeral/RomanNumeral.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RomanNumeral" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="32" endcolumn="38" rule="CommentRequired" ruleset="Documentation" class="RomanNumeral" variable="VALUES" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/rotate-left/RotateLeft.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RotateLeft" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/run-length/RunLength.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RunLength" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/spiral-order/SpiralOrder.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SpiralOrder" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/ticket-counter/TicketCounter.java">
<violation beginline="3" endline="3" begincolumn="23" endcolumn="29" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="issued" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="23" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="limit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="17" endcolumn="24" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="current" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/whole-percent/WholePercent.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="WholePercent" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="30" endcolumn="33" rule="CommentRequired" ruleset="Documentation" class="WholePercent" variable="ALL" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/word-tally/WordTally.java">
<violation beginline="6" endline="6" begincolumn="42" endcolumn="48" rule="CommentRequired" ruleset="Documentation" class="WordTally" variable="counts" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<error filename="code/split-csv-line/SplitCsvLine.java" msg="ParseException: Parse exception in file 'code/split-csv-line/SplitCsvLine.java' at line 14, column 49: Encountered &quot;{&quot;.
Was expecting one of:
    &quot;instanceof&quot; ...
    &quot;)&quot; ...
    &quot;=&quot; ...
    &quot;&lt;&quot; ...
    &quot;?&quot; ...
    &quot;==&quot; ...
    &quot;&lt;=&quot; ...
    &quot;&gt;=&quot; ...
    &quot;!=&quot; ...
    &quot;||&quot; ...
    &quot;&amp;&amp;&quot; ...
    &quot;++&quot; ...
    &quot;--&quot; ...
    &quot;+&quot; ...
    &quot;-&quot; ...
    &quot;*&quot; ...
    &quot;/&quot; ...
    &quot;&amp;&quot; ...
    &quot;|&quot; ...
    &quot;^&quot; ...
    &quot;%&quot; ...
    &quot;+=&quot; ...
    &quot;-=&quot; ...
    &quot;*=&quot; ...
    &quot;/=&quot; ...
    &quot;&amp;=&quot; ...
    &quot;|=&quot; ...
    &quot;^=&quot; ...
    &quot;%=&quot; ...
    &quot;&lt;&lt;=&quot; ...
    &quot;&gt;&gt;=&quot; ...
    &quot;&gt;&gt;&gt;=&quot; ...
    &quot;&gt;&quot; ...">
<![CDATA[net.sourceforge.pmd.lang.ast.ParseException: Parse exception in file 'code/split-csv-line/SplitCsvLine.java' at line 14, column 49: Encountered "{".
Was expecting one of:
    "instanceof" ...
    ")" ...
    "=" ...
    "<" ...
    "?" ...
    "==" ...
    "<=" ...
    ">=" ...
    "!=" ...
    "||" ...
    "&&" ...
    "++" ...
    "--" ...
    "+" ...
    "-" ...
    "*" ...
    "/" ...
    "&" ...
    "|" ...
    "^" ...
    "%" ...
    "+=" ...
    "-=" ...
    "*=" ...
    "/=" ...
    "&=" ...
    "|=" ...
    "^=" ...
    "%=" ...
    "<<=" ...
    ">>=" ...
    ">>>=" ...
    ">" ...
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.generateParseException(JavaParserImpl.java:14678)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.jj_consume_token(JavaParserImpl.java:14559)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.IfStatement(JavaParserImpl.java:6827)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5975)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Statement(JavaParserImpl.java:5920)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.IfStatement(JavaParserImpl.java:6833)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5975)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.BlockStatement(JavaParserImpl.java:6144)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Block(JavaParserImpl.java:6056)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5966)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Statement(JavaParserImpl.java:5920)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ForStatement(JavaParserImpl.java:6939)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5984)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.BlockStatement(JavaParserImpl.java:6144)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Block(JavaParserImpl.java:6056)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.MethodDeclaration(JavaParserImpl.java:1784)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ClassOrInterfaceBodyDeclaration(JavaParserImpl.java:1477)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ClassOrInterfaceBody(JavaParserImpl.java:1437)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ClassOrInterfaceDeclaration(JavaParserImpl.java:819)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.TypeDeclaration(JavaParserImpl.java:751)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.CompilationUnit(JavaParserImpl.java:379)
	at net.sourceforge.pmd.lang.java.ast.JavaParser.parseImpl(JavaParser.java:57)
	at net.sourceforge.pmd.lang.java.ast.JavaParser.parseImpl(JavaParser.java:25)
	at net.sourceforge.pmd.lang.ast.impl.javacc.JjtreeParserAdapter.parse(JjtreeParserAdapter.java:36)
	at net.sourceforge.pmd.lang.impl.PmdRunnable.parse(PmdRunnable.java:112)
	at net.sourceforge.pmd.lang.impl.PmdRunnable.processSource(PmdRunnable.java:132)
	at net.sourceforge.pmd.lang.impl.PmdRunnable.run(PmdRunnable.java:80)
	at net.sourceforge.pmd.lang.impl.MonoThreadProcessor.processFiles(MonoThreadProcessor.java:27)
	at net.sourceforge.pmd.lang.impl.BatchLanguageProcessor.launchAnalysis(BatchLanguageProcessor.java:72)
	at net.sourceforge.pmd.PmdAnalysis.performAnalysisImpl(PmdAnalysis.java:449)
	at net.sourceforge.pmd.PmdAnalysis.performAnalysisImpl(PmdAnalysis.java:382)
	at net.sourceforge.pmd.PmdAnalysis.performAnalysis(PmdAnalysis.java:362)
	at net.sourceforge.pmd.PmdAnalysis.runAndReturnStats(PmdAnalysis.java:614)
	at net.sourceforge.pmd.cli.commands.internal.PmdCommand.doExecute(PmdCommand.java:318)
	at net.sourceforge.pmd.cli.commands.internal.PmdCommand.doExecute(PmdCommand.java:51)
	at net.sourceforge.pmd.cli.internal.PmdRootLogger.executeInLoggingContext(PmdRootLogger.java:55)
	at net.sourceforge.pmd.cli.commands.internal.AbstractAnalysisPmdSubcommand.execute(AbstractAnalysisPmdSubcommand.java:185)
	at net.sourceforge.pmd.cli.commands.internal.AbstractPmdSubcommand.call(AbstractPmdSubcommand.java:30)
	at net.sourceforge.pmd.cli.commands.internal.AbstractPmdSubcommand.call(AbstractPmdSubcommand.java:16)
	at picocli.CommandLine.executeUserObject(CommandLine.java:2031)
	at picocli.CommandLine.access$1500(CommandLine.java:148)
	at picocli.CommandLine$RunLast.executeUserObjectOfLastSubcommandWithSameParent(CommandLine.java:2469)
	at picocli.CommandLine$RunLast.handle(CommandLine.java:2461)
	at picocli.CommandLine$RunLast.handle(CommandLine.java:2423)
	at picocli.CommandLine$AbstractParseResultHandler.execute(CommandLine.java:2277)
	at picocli.CommandLine$RunLast.execute(CommandLine.java:2425)
	at picocli.CommandLine.execute(CommandLine.java:2174)
	at net.sourceforge.pmd.cli.PmdCli.mainWithoutExit(PmdCli.java:25)
	at net.sourceforge.pmd.cli.PmdCli.main(PmdCli.java:29)
]]>
</error>
</pmd>
