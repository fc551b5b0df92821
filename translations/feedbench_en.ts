<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>feedbench::BuildVariantsDialog</name>
    <message numerus="yes">
        <source>Build %n Variant(s)</source>
        <translation>
            <numerusform>Build %n Variant</numerusform>
            <numerusform>Build %n Variants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::BuildsPane</name>
    <message numerus="yes">
        <source>Delete %n build(s), with their logs, packages and work folders?</source>
        <translation>
            <numerusform>Delete %n build, with its log, packages and work folder?</numerusform>
            <numerusform>Delete %n builds, with their logs, packages and work folders?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::CompareView</name>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n variant</numerusform>
            <numerusform>%n variants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n built package(s)</source>
        <translation>
            <numerusform>%n built package</numerusform>
            <numerusform>%n built packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package list(s)</source>
        <translation>
            <numerusform>%n package list</numerusform>
            <numerusform>%n package lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n package</numerusform>
            <numerusform>%n packages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::LintController</name>
    <message numerus="yes">
        <source>Fixed %n issue(s) in the editor, not yet saved. Undo takes all of it back.</source>
        <translation>
            <numerusform>Fixed %n issue in the editor, not yet saved. Undo takes it back.</numerusform>
            <numerusform>Fixed %n issues in the editor, not yet saved. Undo takes all of it back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::SourcesView</name>
    <message numerus="yes">
        <source>Remove %n Upstream Patch(es)</source>
        <translation>
            <numerusform>Remove %n Upstream Patch</numerusform>
            <numerusform>Remove %n Upstream Patches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es)</source>
        <translation>
            <numerusform>%n patch</numerusform>
            <numerusform>%n patches</numerusform>
        </translation>
    </message>
</context>
</TS>
