<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="1">
<testcase name="instantiates()" classname="CountVowelsTest">
<error message="class CountVowelsTest tried to access private method 'void CountVowels.&lt;init&gt;()' (CountVowelsTest and CountVowels are in unnamed module of loader java.net.URLClassLoader)" type="java.lang.IllegalAccessError"><![CDATA[java.lang.IllegalAccessError: class CountVowelsTest tried to access private method 'void CountVowels.<init>()' (CountVowelsTest and CountVowels are in unnamed module of loader java.net.URLClassLoader)
	at CountVowelsTest.instantiates(CountVowelsTest.java:19)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></error>
</testcase>
<testcase name="none()" classname="CountVowelsTest">
</testcase>
<testcase name="bothCases()" classname="CountVowelsTest">
</testcase>
</testsuite>
