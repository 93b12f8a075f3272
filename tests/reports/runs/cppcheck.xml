<?xml version="1.0" encoding="UTF-8"?>
<results version="2">
    <cppcheck version="1.90"/>
    <errors>
        <error id="arrayIndexOutOfBounds" severity="error" msg="Array &apos;a[2]&apos; accessed at index 2, which is out of bounds." verbose="Array &apos;a[2]&apos; accessed at index 2, which is out of bounds." cwe="788">
            <location file="t1/a.c" line="5" column="6" info="Array index out of bounds"/>
        </error>
        <error id="unusedVariable" severity="style" msg="Unused variable: unused" verbose="Unused variable: unused" cwe="563">
            <location file="t1/a.c" line="4" column="9"/>
            <symbol>unused</symbol>
        </error>
        <error id="syntaxError" severity="error" msg="Unmatched &apos;{&apos;. Configuration: &apos;&apos;." verbose="Unmatched &apos;{&apos;. Configuration: &apos;&apos;.">
            <location file="t2/a.c" line="1" column="8"/>
        </error>
        <error id="nullPointerRedundantCheck" severity="warning" msg="Either the condition &apos;if(p)&apos; is redundant or there is possible null pointer dereference: p." verbose="Either the condition &apos;if(p)&apos; is redundant or there is possible null pointer dereference: p." cwe="476">
            <location file="t4/a.c" line="2" column="6" info="Null pointer dereference"/>
            <location file="t4/a.c" line="3" column="8" info="Assuming that condition &apos;if(p)&apos; is not redundant"/>
            <symbol>p</symbol>
        </error>
        <error id="missingIncludeSystem" severity="information" msg="Cppcheck cannot find all the include files (use --check-config for details)" verbose="Cppcheck cannot find all the include files. Cppcheck can check the code without the include files found. But the results will probably be more accurate if all the include files are found. Please check your project&apos;s include directories and add all of them as include directories for Cppcheck. To see what files Cppcheck cannot find use --check-config."/>
    </errors>
</results>
