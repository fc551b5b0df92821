<?xml version="1.0" encoding="UTF-8"?>
<!-- YAML with Jinja and selectors. Templates may stand anywhere, so every context includes their rules first. -->
<language name="Conda Recipe" section="Configuration" version="1" kateversion="5.62"
          extensions="meta.yaml;recipe.yaml;conda_build_config.yaml" license="BSD-3-Clause">
  <highlighting>
    <list name="keywords">
      <item>and</item><item>as</item><item>call</item><item>do</item><item>elif</item><item>else</item>
      <item>endcall</item><item>endfilter</item><item>endfor</item><item>endif</item><item>endmacro</item>
      <item>endraw</item><item>endset</item><item>endwith</item><item>filter</item><item>for</item>
      <item>from</item><item>if</item><item>import</item><item>in</item><item>include</item><item>is</item>
      <item>macro</item><item>not</item><item>or</item><item>raw</item><item>set</item><item>with</item>
    </list>
    <list name="constants">
      <item>False</item><item>None</item><item>True</item><item>false</item><item>none</item><item>true</item>
    </list>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <IncludeRules context="Template"/>
        <IncludeRules context="Comment"/>
        <RegExpr String="-(?=\s|$)" attribute="Punctuation"/>
        <RegExpr String="(if|skip):(?=\s)" attribute="Key" context="Condition"/>
        <RegExpr String="[\w.@/&lt;+-]+:(?=\s|$)" attribute="Key" context="Value"/>
        <RegExpr String="." lookAhead="1" context="Value"/>
      </context>
      <context name="Value" attribute="Text" lineEndContext="#pop">
        <DetectSpaces/>
        <IncludeRules context="Template"/>
        <IncludeRules context="Comment"/>
        <RegExpr String="(?&lt;![^\s\[,{])&quot;" attribute="String" context="DoubleQuoted"/>
        <RegExpr String="(?&lt;![^\s\[,{])'" attribute="String" context="SingleQuoted"/>
        <RegExpr String="(?&lt;=[:-] )(?:[Tt]rue|[Ff]alse|null|\d[\d.]*)(?=\s*$|\s+#)" attribute="Constant"/>
        <RegExpr String="(?&lt;=[:-] )(?:[|&gt;][+-]?|[&amp;*][\w-]+)(?=\s*$|\s+#)" attribute="Punctuation"/>
      </context>
      <context name="DoubleQuoted" attribute="String" lineEndContext="#pop">
        <IncludeRules context="Template"/>
        <RegExpr String="\\." attribute="String"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="SingleQuoted" attribute="String" lineEndContext="#pop">
        <IncludeRules context="Template"/>
        <DetectChar char="'" attribute="String" context="#pop"/>
      </context>
      <context name="Comment" attribute="Text" lineEndContext="#stay">
        <RegExpr String="(?&lt;!\S)#\s*\[(?=[^\[\]]+\][^()]*$)" firstNonSpace="1" attribute="Comment" context="Rest"/>
        <RegExpr String="(?&lt;!\S)#\s*\[[^\[\]]+\]" attribute="Selector" context="Rest"/>
        <RegExpr String="(?&lt;!\S)#" attribute="Comment" context="Rest"/>
      </context>
      <context name="Rest" attribute="Comment" lineEndContext="#pop"/>
      <context name="Template" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\$?\{\{-?" attribute="Delimiter" context="Output"/>
        <RegExpr String="\{%[-+]?" attribute="Delimiter" context="Statement"/>
        <Detect2Chars char="{" char1="#" attribute="Comment" context="TemplateComment"/>
      </context>
      <context name="Output" attribute="Variable" lineEndContext="#stay">
        <RegExpr String="-?\}\}" attribute="Delimiter" context="#pop"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="Statement" attribute="Variable" lineEndContext="#stay">
        <RegExpr String="[-+]?%\}" attribute="Delimiter" context="#pop"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="Condition" attribute="Variable" lineEndContext="#pop">
        <IncludeRules context="Template"/>
        <IncludeRules context="Comment"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="TemplateComment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="#" char1="}" attribute="Comment" context="#pop"/>
      </context>
      <context name="Expression" attribute="Variable" lineEndContext="#stay">
        <!-- A tag that is still being typed ends where YAML goes on, and does not recolour the rest of the file. -->
        <RegExpr String="-\s|#|[\w-]+:(?:\s|$)|\{%" firstNonSpace="1" lookAhead="1" context="#pop"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="&quot;(?:\\.|[^&quot;\\])*&quot;|'(?:\\.|[^'\\])*'" attribute="String"/>
        <RegExpr String="[A-Za-z_]\w*(?=\()" attribute="Function"/>
        <DetectIdentifier/>
        <RegExpr String="\d[\d.]*" attribute="Constant"/>
        <AnyChar String="()[],.:=!&lt;&gt;+-*/~|%" attribute="Text"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Key" defStyleNum="dsDataType" bold="1"/>
      <itemData name="Punctuation" defStyleNum="dsKeyword"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Constant" defStyleNum="dsDecVal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Selector" defStyleNum="dsPreprocessor"/>
      <itemData name="Delimiter" defStyleNum="dsAnnotation"/>
      <itemData name="Keyword" defStyleNum="dsControlFlow"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
  </general>
</language>
