<?xml version="1.0" encoding="UTF-8"?>
<checkstyle version="13.3.0">
<file name="/project/k/E.java">
<error line="1" severity="error" message="Missing package-info.java file." source="com.puppycrawl.tools.checkstyle.checks.javadoc.JavadocPackageCheck"/>
<error line="1" column="20" severity="error" message="&apos;{&apos; at column 20 should have line break after." source="com.puppycrawl.tools.checkstyle.checks.blocks.LeftCurlyCheck"/>
<error line="1" column="22" severity="error" message="Only one variable definition per line allowed." source="com.puppycrawl.tools.checkstyle.checks.coding.MultipleVariableDeclarationsCheck"/>
<error line="1" column="47" severity="error" message="&apos;42&apos; is a magic number." source="com.puppycrawl.tools.checkstyle.checks.coding.MagicNumberCheck"/>
<error line="1" column="49" severity="error" message="Only one statement per line allowed." source="com.puppycrawl.tools.checkstyle.checks.coding.OneStatementPerLineCheck"/>
</file>
<file name="/project/k/A2.java">
<error line="1" column="8" severity="error" message="Unused import - java.util.List." source="com.puppycrawl.tools.checkstyle.checks.imports.UnusedImportsCheck"/>
<error line="3" column="1" severity="error" message="&apos;{&apos; at column 1 should be on the previous line." source="com.puppycrawl.tools.checkstyle.checks.blocks.LeftCurlyCheck"/>
<error line="4" column="1" severity="error" message="File contains tab characters (this is the first instance)." source="com.puppycrawl.tools.checkstyle.checks.whitespace.FileTabCharacterCheck"/>
<error line="4" column="9" severity="error" message="Class &apos;A&apos; looks like designed for extension (can be subclassed), but the method &apos;f&apos; does not have javadoc that explains how to do that safely. If class is not designed for extension consider making the class &apos;A&apos; final or making the method &apos;f&apos; static/final/abstract/empty, or adding allowed annotation for the method." source="com.puppycrawl.tools.checkstyle.checks.design.DesignForExtensionCheck"/>
<error line="4" column="15" severity="error" message="Parameter a should be final." source="com.puppycrawl.tools.checkstyle.checks.FinalParametersCheck"/>
<error line="5" column="15" severity="error" message="&apos;42&apos; is a magic number." source="com.puppycrawl.tools.checkstyle.checks.coding.MagicNumberCheck"/>
<error line="5" column="27" severity="error" message="&apos;3&apos; is a magic number." source="com.puppycrawl.tools.checkstyle.checks.coding.MagicNumberCheck"/>
<error line="6" column="5" severity="error" message="&apos;{&apos; at column 5 should be on the previous line." source="com.puppycrawl.tools.checkstyle.checks.blocks.LeftCucom.puppycrawl.tools.checkstyle.api.CheckstyleException: Exception was thrown while processing k/Bad.java
	at com.puppycrawl.tools.checkstyle.Checker.processFiles(Checker.java:313)
Caused by: com.puppycrawl.tools.checkstyle.api.CheckstyleException: IllegalStateException occurred while parsing file /project/k/Bad.java.
	at com.puppycrawl.tools.checkstyle.JavaParser.parse(JavaParser.java:104)
	... 5 more
Caused by: java.lang.IllegalStateException: 1:20: mismatched input '{' expecting ')'
	at com.puppycrawl.tools.checkstyle.JavaParser$CheckstyleErrorListener.syntaxError(JavaParser.java:254)
	... 9 more
Caused by: org.antlr.v4.runtime.InputMismatchException
	... 21 more
Checkstyle ends with 1 errors.
