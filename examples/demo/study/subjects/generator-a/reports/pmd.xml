<?xml version="1.0" encoding="UTF-8"?>
<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://pmd.sourceforge.net/report/2.0.0 https://pmd.github.io/schema/report_2_0_0.xsd" version="7.19.0">
<file name="code/array-mean/ArrayMean.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="ArrayMean" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/array-sum/ArraySum.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="ArraySum" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/balanced-brackets/BalancedBrackets.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="BalancedBrackets" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="BalancedBrackets" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="27" endcolumn="37" rule="CommentRequired" ruleset="Documentation" class="BalancedBrackets" method="isBalanced" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="6" endline="6" begincolumn="26" endcolumn="36" rule="LocalVariableNamingConventions" ruleset="Code Style" class="BalancedBrackets" method="isBalanced" variable="char_stack" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'char_stack' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="18" endline="23" begincolumn="9" endcolumn="10" rule="SimplifyBooleanReturns" ruleset="Design" class="BalancedBrackets" method="isBalanced" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#simplifybooleanreturns" priority="3">
This if statement can be replaced by `return {condition};`
</violation>
</file>
<file name="code/count-vowels/CountVowels.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="CountVowels" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="CountVowels" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="23" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="CountVowels" method="count" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="3" endline="3" begincolumn="13" endcolumn="24" rule="LocalVariableNamingConventions" ruleset="Code Style" class="CountVowels" method="count" variable="vowel_count" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'vowel_count' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="4" endline="4" begincolumn="16" endcolumn="26" rule="LocalVariableNamingConventions" ruleset="Code Style" class="CountVowels" method="count" variable="lower_text" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'lower_text' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="9" endline="9" begincolumn="1" endcolumn="1" rule="CommentSize" ruleset="Documentation" class="CountVowels" method="count" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentsize" priority="3">
Comment is too large: Line too long
</violation>
</file>
<file name="code/edit-distance/EditDistance.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="EditDistance" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="EditDistance" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="23" endcolumn="30" rule="CommentRequired" ruleset="Documentation" class="EditDistance" method="between" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="3" endline="3" begincolumn="13" endcolumn="14" rule="LocalVariableNamingConventions" ruleset="Code Style" class="EditDistance" method="between" variable="M" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'M' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="4" endline="4" begincolumn="13" endcolumn="14" rule="LocalVariableNamingConventions" ruleset="Code Style" class="EditDistance" method="between" variable="N" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'N' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
</file>
<file name="code/fahrenheit/Fahrenheit.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Fahrenheit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="9" endline="9" begincolumn="24" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="Fahrenheit" method="main" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<file name="code/greeting/Greeting.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Greeting" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="Greeting" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="25" endcolumn="34" rule="CommentRequired" ruleset="Documentation" class="Greeting" variable="adminName" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="26" endcolumn="31" rule="CommentRequired" ruleset="Documentation" class="Greeting" method="greet" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<file name="code/int-stack/IntStack.java">
<violation beginline="3" endline="3" begincolumn="11" endcolumn="15" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="data" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="9" endcolumn="12" rule="CommentRequired" ruleset="Documentation" class="IntStack" variable="top" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/is-prime/IsPrime.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="IsPrime" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/join-words/JoinWords.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="JoinWords" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="JoinWords" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="26" endcolumn="30" rule="CommentRequired" ruleset="Documentation" class="JoinWords" method="join" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="7" endline="7" begincolumn="16" endcolumn="27" rule="LocalVariableNamingConventions" ruleset="Code Style" class="JoinWords" method="join" variable="joined_text" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'joined_text' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
</file>
<file name="code/leap-year/LeapYear.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="LeapYear" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="5" endline="10" begincolumn="9" endcolumn="10" rule="SimplifyBooleanReturns" ruleset="Design" class="LeapYear" method="isLeap" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#simplifybooleanreturns" priority="3">
This if statement can be replaced by `return {condition};`
</violation>
</file>
<file name="code/merge-intervals/MergeIntervals.java">
<violation beginline="7" endline="7" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="MergeIntervals" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/merge-sorted/MergeSorted.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="MergeSorted" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/next-date/NextDate.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="NextDate" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/palindrome/Palindrome.java">
<violation beginline="3" endline="3" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Palindrome" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="3" endline="3" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="Palindrome" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="27" endcolumn="31" rule="CommentRequired" ruleset="Documentation" class="Palindrome" method="test" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="16" endcolumn="26" rule="LocalVariableNamingConventions" ruleset="Code Style" class="Palindrome" method="test" variable="clean_text" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'clean_text' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="6" endline="6" begincolumn="13" endcolumn="19" rule="UnusedLocalVariable" ruleset="Best Practices" class="Palindrome" method="test" variable="length" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedlocalvariable" priority="3">
Avoid unused local variables such as 'length'.
</violation>
</file>
<file name="code/port-address/PortAddress.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="PortAddress" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="PortAddress" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="16" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="PortAddress" variable="DEFAULT_PORT" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="26" endcolumn="32" rule="CommentRequired" ruleset="Documentation" class="PortAddress" method="format" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="13" endcolumn="24" rule="LocalVariableNamingConventions" ruleset="Code Style" class="PortAddress" method="format" variable="port_number" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'port_number' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="8" endline="9" begincolumn="11" endcolumn="10" rule="EmptyCatchBlock" ruleset="Error Prone" class="PortAddress" method="format" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_errorprone.html#emptycatchblock" priority="3">
Avoid empty catch blocks
</violation>
</file>
<file name="code/postfix/Postfix.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="Postfix" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="9" endline="9" begincolumn="17" endcolumn="24" rule="CloseResource" ruleset="Error Prone" class="Postfix" method="evaluate" variable="scanner" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_errorprone.html#closeresource" priority="3">
Ensure that resources like this Scanner object are closed after use
</violation>
</file>
<file name="code/reverse-text/ReverseText.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="ReverseText" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="ReverseText" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="26" endcolumn="33" rule="CommentRequired" ruleset="Documentation" class="ReverseText" method="reverse" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="3" endline="3" begincolumn="16" endcolumn="29" rule="LocalVariableNamingConventions" ruleset="Code Style" class="ReverseText" method="reverse" variable="reversed_text" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'reversed_text' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="10" endline="10" begincolumn="24" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="ReverseText" method="main" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<file name="code/ring-buffer/RingBuffer.java">
<violation beginline="3" endline="3" begincolumn="11" endcolumn="17" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="buffer" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="9" endcolumn="17" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="capacity" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="9" endcolumn="16" rule="CommentRequired" ruleset="Documentation" class="RingBuffer" variable="written" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/roman-numeral/RomanNumeral.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RomanNumeral" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="RomanNumeral" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="23" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="RomanNumeral" method="parse" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="16" endline="16" begincolumn="24" endcolumn="32" rule="MethodNamingConventions" ruleset="Code Style" class="RomanNumeral" method="value_of" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#methodnamingconventions" priority="1">
The static method name 'value_of' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
</file>
<file name="code/rotate-left/RotateLeft.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RotateLeft" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/run-length/RunLength.java">
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="RunLength" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="1" endline="1" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="RunLength" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="2" endline="2" begincolumn="26" endcolumn="32" rule="CommentRequired" ruleset="Documentation" class="RunLength" method="encode" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="16" endcolumn="28" rule="LocalVariableNamingConventions" ruleset="Code Style" class="RunLength" method="encode" variable="encoded_text" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'encoded_text' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
</file>
<file name="code/second-largest/SecondLargest.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SecondLargest" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
</file>
<file name="code/split-csv-line/SplitCsvLine.java">
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="SplitCsvLine" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="5" endline="5" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="SplitCsvLine" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="6" endline="6" begincolumn="32" endcolumn="37" rule="CommentRequired" ruleset="Documentation" class="SplitCsvLine" method="split" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="9" endline="9" begincolumn="17" endcolumn="26" rule="LocalVariableNamingConventions" ruleset="Code Style" class="SplitCsvLine" method="split" variable="in_quotes" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#localvariablenamingconventions" priority="1">
The local variable name 'in_quotes' doesn't match '[a-z][a-zA-Z0-9]*'
</violation>
<violation beginline="21" endline="21" begincolumn="27" endcolumn="46" rule="AvoidInstantiatingObjectsInLoops" ruleset="Performance" class="SplitCsvLine" method="split" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_performance.html#avoidinstantiatingobjectsinloops" priority="3">
Avoid instantiating new objects inside loops
</violation>
</file>
<file name="code/ticket-counter/TicketCounter.java">
<violation beginline="3" endline="3" begincolumn="16" endcolumn="21" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="limit" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="4" endline="4" begincolumn="16" endcolumn="23" rule="CommentRequired" ruleset="Documentation" class="TicketCounter" variable="current" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
</file>
<file name="code/whole-percent/WholePercent.java">
<violation beginline="2" endline="2" begincolumn="8" endcolumn="13" rule="UseUtilityClass" ruleset="Design" class="WholePercent" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_design.html#useutilityclass" priority="3">
All methods are static. Consider adding a private no-args constructor to prevent instantiation.
</violation>
<violation beginline="5" endline="5" begincolumn="23" endcolumn="35" rule="UselessParentheses" ruleset="Code Style" class="WholePercent" method="of" variable="percent" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_codestyle.html#uselessparentheses" priority="4">
Useless parentheses around `part * 100`.
</violation>
<violation beginline="9" endline="9" begincolumn="24" endcolumn="28" rule="CommentRequired" ruleset="Documentation" class="WholePercent" method="main" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<file name="code/word-tally/WordTally.java">
<violation beginline="4" endline="4" begincolumn="8" endcolumn="13" rule="CommentRequired" ruleset="Documentation" class="WordTally" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Class comments are required
</violation>
<violation beginline="5" endline="5" begincolumn="37" endcolumn="43" rule="CommentRequired" ruleset="Documentation" class="WordTally" variable="counts" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="6" endline="6" begincolumn="17" endcolumn="27" rule="UnusedPrivateField" ruleset="Best Practices" class="WordTally" variable="totalWords" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_bestpractices.html#unusedprivatefield" priority="3">
Avoid unused private fields such as 'totalWords'.
</violation>
<violation beginline="6" endline="6" begincolumn="17" endcolumn="27" rule="CommentRequired" ruleset="Documentation" class="WordTally" variable="totalWords" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Field comments are required
</violation>
<violation beginline="8" endline="8" begincolumn="17" endcolumn="20" rule="CommentRequired" ruleset="Documentation" class="WordTally" method="add" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
<violation beginline="15" endline="15" begincolumn="16" endcolumn="21" rule="CommentRequired" ruleset="Documentation" class="WordTally" method="count" externalInfoUrl="https://docs.pmd-code.org/snapshot/pmd_rules_java_documentation.html#commentrequired" priority="3">
Public method and constructor comments are required
</violation>
</file>
<error filename="code/spiral-order/SpiralOrder.java" msg="ParseException: Parse exception in file 'code/spiral-order/SpiralOrder.java' at line 13, column 1: Encountered &lt;EOF&gt;.
Was expecting one of:
    &quot;++&quot; ...
    &quot;--&quot; ...
    &quot;+&quot; ...
    &quot;-&quot; ...">
<![CDATA[net.sourceforge.pmd.lang.ast.ParseException: Parse exception in file 'code/spiral-order/SpiralOrder.java' at line 13, column 1: Encountered <EOF>.
Was expecting one of:
    "++" ...
    "--" ...
    "+" ...
    "-" ...
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.generateParseException(JavaParserImpl.java:14678)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.jj_consume_token(JavaParserImpl.java:14559)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.UnaryExpression(JavaParserImpl.java:4084)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.MultiplicativeExpression(JavaParserImpl.java:3973)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.AdditiveExpression(JavaParserImpl.java:3919)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ShiftExpression(JavaParserImpl.java:3865)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.RelationalExpression(JavaParserImpl.java:3801)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.InstanceOfExpression(JavaParserImpl.java:3676)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.EqualityExpression(JavaParserImpl.java:3450)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.AndExpression(JavaParserImpl.java:3409)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ExclusiveOrExpression(JavaParserImpl.java:3368)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.InclusiveOrExpression(JavaParserImpl.java:3327)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalAndExpression(JavaParserImpl.java:3286)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalOrExpression(JavaParserImpl.java:3245)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalExpression(JavaParserImpl.java:3211)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Expression(JavaParserImpl.java:3104)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.PrimarySuffix(JavaParserImpl.java:4933)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.PrimaryExpression(JavaParserImpl.java:4402)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.PostfixExpression(JavaParserImpl.java:4309)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.UnaryExpressionNotPlusMinus(JavaParserImpl.java:4234)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.UnaryExpression(JavaParserImpl.java:4082)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.MultiplicativeExpression(JavaParserImpl.java:3973)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.AdditiveExpression(JavaParserImpl.java:3919)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ShiftExpression(JavaParserImpl.java:3865)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.RelationalExpression(JavaParserImpl.java:3801)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.InstanceOfExpression(JavaParserImpl.java:3676)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.EqualityExpression(JavaParserImpl.java:3450)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.AndExpression(JavaParserImpl.java:3409)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ExclusiveOrExpression(JavaParserImpl.java:3368)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.InclusiveOrExpression(JavaParserImpl.java:3327)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalAndExpression(JavaParserImpl.java:3286)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalOrExpression(JavaParserImpl.java:3245)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ConditionalExpression(JavaParserImpl.java:3211)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Expression(JavaParserImpl.java:3104)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementExpression(JavaParserImpl.java:6469)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Statement(JavaParserImpl.java:5935)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.ForStatement(JavaParserImpl.java:6985)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5984)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.BlockStatement(JavaParserImpl.java:6144)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Block(JavaParserImpl.java:6056)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5966)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.Statement(JavaParserImpl.java:5920)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.WhileStatement(JavaParserImpl.java:6870)
	at net.sourceforge.pmd.lang.java.ast.JavaParserImpl.StatementNoIdent(JavaParserImpl.java:5978)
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
