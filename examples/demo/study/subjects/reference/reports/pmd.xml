<?xml version="1.0" encoding="UTF-8"?>
<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://pmd.sourceforge.net/report/2.0.0 https://pmd.github.io/schema/report_2_0_0.xsd" version="7.19.0">
<file name="code/balanced-brackets/BalancedBrackets.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="BalancedBrackets" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="6" endline="6" begincolumn="33" endcolumn="40" rule="CommentRequired" ruleset="Documentation" class="BalancedBrackets" variable="OPENERS" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="7" endline="7" begincolumn="33" endcolumn="40" rule="CommentRequired" ruleset="Documentation" class="BalancedBrackets" variable="CLOSERS" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/bank-account/BankAccount.java">
<violation beginline="3" endline="3" begincolumn="31" endcolumn="34" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="FEE" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="24" endcolumn="29" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="limit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="18" endcolumn="25" rule="CommentRequired" ruleset="Documentation" class="BankAccount" variable="balance" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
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
<violation beginline="10" endline="10" begincolumn="25" endcolumn="46" rule="AvoidInstantiatingObjectsInLoops" ruleset="Performance" class="EditDistance" method="between" variable="row" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_performance.html#avoidinstantiatingobjectsinloops" priority="3">
Avoid instantiating new objects inside loops
</violation>
</file>
<file name="code/int-stack/IntStack.java">
<violation beginline="5" endline="5" begincolumn="19" endcolumn="24" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="items" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="6" endline="6" begincolumn="17" endcolumn="22" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="count" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="24" endline="24" begincolumn="16" endcolumn="20" rule="CommentRequired" ruleset="Documentation" class="IntStack" method="size" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<file name="code/is-prime/IsPrime.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="IsPrime" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/leap-year/LeapYear.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="LeapYear" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/merge-intervals/MergeIntervals.java">
<violation beginline="7" endline="7" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="MergeIntervals" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="16" endline="16" begincolumn="24" endcolumn="52" rule="AvoidInstantiatingObjectsInLoops" ruleset="Performance" class="MergeIntervals" method="merge" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_performance.html#avoidinstantiatingobjectsinloops" priority="3">
Avoid instantiating new objects inside loops
</violation>
</file>
<file name="code/next-date/NextDate.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="NextDate" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="32" endcolumn="36" rule="CommentRequired" ruleset="Documentation" class="NextDate" variable="DAYS" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/palindrome/Palindrome.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Palindrome" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/postfix/Postfix.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Postfix" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/ring-buffer/RingBuffer.java">
<violation beginline="3" endline="3" begincolumn="17" endcolumn="22" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="slots" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="17" endcolumn="22" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="start" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="17" endcolumn="21" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="size" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/roman-numeral/RomanNumeral.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RomanNumeral" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="33" endcolumn="40" rule="CommentRequired" ruleset="Documentation" class="RomanNumeral" variable="LETTERS" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="32" endcolumn="38" rule="CommentRequired" ruleset="Documentation" class="RomanNumeral" variable="VALUES" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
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
<violation beginline="6" endline="6" begincolumn="13" endcolumn="22" rule="LocalVariableNamingConventions" ruleset="Code Style" class="RunLength" method="encode" variable="run_start" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'run_start' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
</file>
<file name="code/second-largest/SecondLargest.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SecondLargest" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/spiral-order/SpiralOrder.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SpiralOrder" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/split-csv-line/SplitCsvLine.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SplitCsvLine" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="10" endline="10" begincolumn="13" endcolumn="19" rule="UnusedLocalVariable" ruleset="Best Practices" class="SplitCsvLine" method="split" variable="length" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'length'.
</violation>
</file>
<file name="code/ticket-counter/TicketCounter.java">
<violation beginline="3" endline="3" begincolumn="23" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="limit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="9" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="last" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/word-tally/WordTally.java">
<violation beginline="7" endline="7" begincolumn="40" endcolumn="46" rule="CommentRequired" ruleset="Documentation" class="WordTally" variable="counts" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
</pmd>
