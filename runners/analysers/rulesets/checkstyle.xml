<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">
<!-- The Checkstyle rules of the smell taxonomy. -->
<module name="Checker">
  <!-- Otherwise one unparsable file aborts the whole run. -->
  <property name="haltOnException" value="false"/>
  <!-- Findings then leave the exit code at 0, which tells them from a crash. -->
  <property name="severity" value="warning"/>
  <property name="localeLanguage" value="en"/>
  <module name="FileTabCharacter"/>
  <module name="LineLength">
    <property name="max" value="80"/>
  </module>
  <module name="TreeWalker">
    <module name="AbbreviationAsWordInName"/>
    <module name="AbstractClassName"/>
    <module name="CatchParameterName"/>
    <module name="ClassFanOutComplexity"/>
    <module name="ConstantName"/>
    <module name="DeclarationOrder"/>
    <module name="EmptyBlock"/>
    <module name="EmptyCatchBlock"/>
    <module name="FinalClass"/>
    <module name="FinalParameters"/>
    <module name="HiddenField"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="IllegalIdentifierName"/>
    <module name="Indentation">
      <property name="basicOffset" value="4"/>
      <property name="caseIndent" value="4"/>
    </module>
    <!-- Demanding tags would make a one-line comment count worse than none. -->
    <module name="JavadocMethod">
      <property name="allowMissingParamTags" value="true"/>
      <property name="allowMissingReturnTag" value="true"/>
    </module>
    <module name="JavadocType"/>
    <module name="JavadocVariable"/>
    <module name="LeftCurly"/>
    <module name="LocalVariableName"/>
    <module name="MagicNumber"/>
    <module name="MethodLength"/>
    <module name="MethodName"/>
    <module name="MethodParamPad"/>
    <module name="MissingJavadocPackage"/>
    <module name="MissingSwitchDefault"/>
    <module name="NeedBraces"/>
    <module name="ParenPad"/>
    <module name="RedundantImport"/>
    <module name="RedundantModifier"/>
    <module name="RightCurly"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TodoComment"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="VariableDeclarationUsageDistance"/>
    <module name="VisibilityModifier"/>
  </module>
</module>
