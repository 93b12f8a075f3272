<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="1" errors="0">
<testcase name="wholeMean()" classname="ArrayMeanTest">
</testcase>
<testcase name="fractionalMean()" classname="ArrayMeanTest">
<failure message="expected: &lt;1.5&gt; but was: &lt;1.0&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <1.5> but was: <1.0>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:102)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:97)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:735)
	at ArrayMeanTest.fractionalMean(ArrayMeanTest.java:13)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></failure>
</testcase>
<testcase name="oneValue()" classname="ArrayMeanTest">
</testcase>
</testsuite>
