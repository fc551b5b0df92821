<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>配方(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>G&amp;it</source>
        <translation>G&amp;it</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Feedbench</source>
        <translation>关于 Feedbench(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New Recipe…</source>
        <translation>新建配方(&amp;N)…</translation>
    </message>
    <message>
        <source>Start a recipe for a Python, CMake or Bazel project</source>
        <translation>为 Python、CMake 或 Bazel 项目创建配方</translation>
    </message>
    <message>
        <source>&amp;Open a Feedstock…</source>
        <translation>打开 feedstock(&amp;O)…</translation>
    </message>
    <message>
        <source>Edit a recipe and see all its variants as you type</source>
        <translation>编辑配方，边输入边查看所有变体</translation>
    </message>
    <message>
        <source>Open a &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Triage a Log…</source>
        <translation>诊断日志(&amp;T)…</translation>
    </message>
    <message>
        <source>Learn what broke a build, why, and what to do about it</source>
        <translation>了解构建在哪里出错、原因何在、如何解决</translation>
    </message>
    <message>
        <source>Triage a &amp;Pasted Log</source>
        <translation>诊断粘贴的日志(&amp;P)</translation>
    </message>
    <message>
        <source>The same, for the text on the clipboard</source>
        <translation>对剪贴板中的文本进行同样的诊断</translation>
    </message>
    <message>
        <source>Open &amp;a Link…</source>
        <translation>打开链接(&amp;A)…</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比较(&amp;M)…</translation>
    </message>
    <message>
        <source>See how environments, variants, packages or builds differ</source>
        <translation>查看环境、变体、软件包或构建之间的差异</translation>
    </message>
    <message>
        <source>Examine an En&amp;vironment…</source>
        <translation>检查环境(&amp;V)…</translation>
    </message>
    <message>
        <source>Find broken dependencies, libraries and CUDA tools</source>
        <translation>找出有问题的依赖、库和 CUDA 工具</translation>
    </message>
    <message>
        <source>A small Bazel recipe that really fails: build it, then fix it</source>
        <translation>一个确实会失败的小型 Bazel 配方：先构建，再修复</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>New F&amp;ile…</source>
        <translation>新建文件(&amp;I)…</translation>
    </message>
    <message>
        <source>See a pull request&apos;s failed jobs, check it out and review it</source>
        <translation>查看拉取请求的失败作业，检出并审查</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Close Feedstoc&amp;k</source>
        <translation>关闭 feedstock(&amp;K)</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>设置(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>补全单词(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Fix or ignore the issue at the cursor</source>
        <translation>修复或忽略光标处的问题</translation>
    </message>
    <message>
        <source>Apply &amp;Safe Fixes</source>
        <translation>应用安全修复(&amp;S)</translation>
    </message>
    <message>
        <source>Make every fix that leaves the packages as they are</source>
        <translation>应用所有不会改变软件包的修复</translation>
    </message>
    <message>
        <source>C&amp;ommand Palette…</source>
        <translation>命令面板(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>变体(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Issues</source>
        <translation>问题(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Builds</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xplain This Line</source>
        <translation>解释此行(&amp;X)</translation>
    </message>
    <message>
        <source>Fol&amp;ding</source>
        <translation>折叠(&amp;D)</translation>
    </message>
    <message>
        <source>Go to F&amp;ile…</source>
        <translation>转到文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Fo&amp;rm</source>
        <translation>表单(&amp;R)</translation>
    </message>
    <message>
        <source>Edit the recipe in a form beside its text</source>
        <translation>在文本旁的表单中编辑配方</translation>
    </message>
    <message>
        <source>Output &amp;Graph</source>
        <translation>输出关系图(&amp;G)</translation>
    </message>
    <message>
        <source>See how the outputs depend on each other</source>
        <translation>查看各输出之间的依赖关系</translation>
    </message>
    <message>
        <source>&amp;Matrix</source>
        <translation>矩阵(&amp;M)</translation>
    </message>
    <message>
        <source>See every variant by every output, with file names and skips</source>
        <translation>查看每个变体与每个输出的组合，包括文件名和跳过情况</translation>
    </message>
    <message>
        <source>Impac&amp;t</source>
        <translation>影响(&amp;T)</translation>
    </message>
    <message>
        <source>See what your edits change against a revision, or what another variant value would</source>
        <translation>查看你的编辑相对于某个修订版本改变了什么，或换一个变体值会改变什么</translation>
    </message>
    <message>
        <source>Preview on &amp;conda-forge-pinning</source>
        <translation>基于 conda-forge-pinning 预览(&amp;C)</translation>
    </message>
    <message>
        <source>Lay a recipe that has no .ci_support over the installed conda-forge-pinning</source>
        <translation>将没有 .ci_support 的配方叠加在已安装的 conda-forge-pinning 之上</translation>
    </message>
    <message>
        <source>Show &amp;Hints</source>
        <translation>显示提示(&amp;H)</translation>
    </message>
    <message>
        <source>List and underline matters of style too</source>
        <translation>同时列出风格问题，并用下划线标出</translation>
    </message>
    <message>
        <source>&amp;Next Issue</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Issue</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折叠(&amp;F)</translation>
    </message>
    <message>
        <source>Revie&amp;w the Change</source>
        <translation>审查更改(&amp;W)</translation>
    </message>
    <message>
        <source>See what this branch changes for those who install the packages</source>
        <translation>查看此分支给安装软件包的人带来哪些变化</translation>
    </message>
    <message>
        <source>Find in F&amp;iles…</source>
        <translation>在文件中查找(&amp;I)…</translation>
    </message>
    <message>
        <source>Move &amp;Lines Up</source>
        <translation>上移行(&amp;L)</translation>
    </message>
    <message>
        <source>Move Lines &amp;Down</source>
        <translation>下移行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>Keep this file in view beside the other tabs</source>
        <translation>在其他标签页旁保持显示此文件</translation>
    </message>
    <message>
        <source>Diffs Side b&amp;y Side</source>
        <translation>并排显示差异(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset the Zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展开(&amp;U)</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>全部折叠(&amp;A)</translation>
    </message>
    <message>
        <source>Unfold A&amp;ll</source>
        <translation>全部展开(&amp;L)</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>转到符号(&amp;S)…</translation>
    </message>
    <message>
        <source>Show the file&apos;s outline: sections, outputs and functions</source>
        <translation>显示文件大纲：节、输出和函数</translation>
    </message>
    <message>
        <source>Ans&amp;wer</source>
        <translation>答案(&amp;W)</translation>
    </message>
    <message>
        <source>Show why the build failed, and what to try</source>
        <translation>显示构建失败的原因以及可以尝试的办法</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Bump the Version…</source>
        <translation>升级版本(&amp;B)…</translation>
    </message>
    <message>
        <source>Set a new version and reset the build number</source>
        <translation>设置新版本并重置构建号</translation>
    </message>
    <message>
        <source>Raise the Build &amp;Number</source>
        <translation>增加构建号(&amp;N)</translation>
    </message>
    <message>
        <source>Publish the same version again</source>
        <translation>再次发布同一版本</translation>
    </message>
    <message>
        <source>&amp;Fetch and Hash Sources</source>
        <translation>获取源码并计算哈希(&amp;F)</translation>
    </message>
    <message>
        <source>Download the sources and compare their checksums</source>
        <translation>下载源码并比对校验和</translation>
    </message>
    <message>
        <source>Show the S&amp;ource</source>
        <translation>显示源码(&amp;O)</translation>
    </message>
    <message>
        <source>Fetch the source, and browse it as the patches leave it</source>
        <translation>获取源码，并浏览打过补丁后的内容</translation>
    </message>
    <message>
        <source>Save &amp;as Patch…</source>
        <translation>另存为补丁(&amp;A)…</translation>
    </message>
    <message>
        <source>Turn your edits of source files into a patch</source>
        <translation>将您对源文件的修改生成补丁</translation>
    </message>
    <message>
        <source>Check &amp;Patches</source>
        <translation>检查补丁(&amp;P)</translation>
    </message>
    <message>
        <source>Download the patched sources and try each variant&apos;s patches</source>
        <translation>下载需要打补丁的源码，并试应用每个变体的补丁</translation>
    </message>
    <message>
        <source>R&amp;ebase the Patches</source>
        <translation>变基补丁(&amp;E)</translation>
    </message>
    <message>
        <source>Merge the patches with the new source, and settle any conflicts</source>
        <translation>将补丁与新源码合并，并解决冲突</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Ask the channels whether every environment solves, and show the final dependencies</source>
        <translation>向频道查询每个环境是否可解，并显示最终依赖</translation>
    </message>
    <message>
        <source>Solve &amp;While Typing</source>
        <translation>输入时求解(&amp;W)</translation>
    </message>
    <message>
        <source>Solve after each pause in typing. This uses the network.</source>
        <translation>每次输入停顿后求解。这会使用网络。</translation>
    </message>
    <message>
        <source>Which Package &amp;Has a File…</source>
        <translation>哪个软件包含有某文件(&amp;H)…</translation>
    </message>
    <message>
        <source>Find the package for a header, a library, a program or a module</source>
        <translation>查找头文件、库、程序或模块所在的软件包</translation>
    </message>
    <message>
        <source>&amp;Variant Files…</source>
        <translation>变体文件(&amp;V)…</translation>
    </message>
    <message>
        <source>See the variant files that apply, and add others</source>
        <translation>查看适用的变体文件，并添加其他文件</translation>
    </message>
    <message>
        <source>Pins and &amp;Migrations</source>
        <translation>固定版本与迁移(&amp;M)</translation>
    </message>
    <message>
        <source>Preview a rerender, see where each pin comes from, and join a migration</source>
        <translation>预览重新渲染，查看每个固定版本的来源，并加入迁移</translation>
    </message>
    <message>
        <source>&amp;Rerender…</source>
        <translation>重新渲染(&amp;R)…</translation>
    </message>
    <message>
        <source>Run conda-smithy, and see the jobs and pins that change</source>
        <translation>运行 conda-smithy，并查看哪些作业和版本固定有变化</translation>
    </message>
    <message>
        <source>&amp;Convert to recipe.yaml…</source>
        <translation>转换为 recipe.yaml(&amp;C)…</translation>
    </message>
    <message>
        <source>See this meta.yaml as a recipe.yaml, with proof that the packages stay the same</source>
        <translation>查看此 meta.yaml 转换成的 recipe.yaml，并验证软件包保持不变</translation>
    </message>
    <message>
        <source>Save all files and build the chosen variant</source>
        <translation>保存所有文件并构建所选变体</translation>
    </message>
    <message>
        <source>Build &amp;Variants…</source>
        <translation>构建多个变体(&amp;V)…</translation>
    </message>
    <message>
        <source>Queue several variants, here or in Docker, and set the limits of builds</source>
        <translation>将多个变体加入队列，在本机或 Docker 中构建，并设置构建限额</translation>
    </message>
    <message>
        <source>Build &amp;Machines…</source>
        <translation>构建机器(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a server or a Slurm cluster</source>
        <translation>添加服务器或 Slurm 集群</translation>
    </message>
    <message>
        <source>Re&amp;pair</source>
        <translation>修复(&amp;P)</translation>
    </message>
    <message>
        <source>Save all files, and try edits on a copy until the chosen variant builds</source>
        <translation>保存所有文件，并在副本上尝试修改，直到所选变体构建成功</translation>
    </message>
    <message>
        <source>Show the &amp;Last Repair</source>
        <translation>显示上次修复(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>End the running build and everything that it started</source>
        <translation>终止正在运行的构建及其启动的所有进程</translation>
    </message>
    <message>
        <source>&amp;Re-run Script</source>
        <translation>重新运行脚本(&amp;R)</translation>
    </message>
    <message>
        <source>Save all files and run only the build script, in the failed build&apos;s work folder</source>
        <translation>保存所有文件，并在失败构建的工作文件夹中仅运行构建脚本</translation>
    </message>
    <message>
        <source>Re-run &amp;Tests</source>
        <translation>重新运行测试(&amp;T)</translation>
    </message>
    <message>
        <source>Test the build&apos;s packages again, without building them</source>
        <translation>再次测试此构建的软件包，不重新构建</translation>
    </message>
    <message>
        <source>Open T&amp;erminal</source>
        <translation>打开终端(&amp;E)</translation>
    </message>
    <message>
        <source>Open a shell in the failed build&apos;s work folder and environments</source>
        <translation>在失败构建的工作文件夹和环境中打开 shell</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>更改(&amp;H)</translation>
    </message>
    <message>
        <source>Review, stage and commit what you changed</source>
        <translation>审阅、暂存并提交你的更改</translation>
    </message>
    <message>
        <source>&amp;Stage All</source>
        <translation>全部暂存(&amp;S)</translation>
    </message>
    <message>
        <source>Save all files, and stage every change in the feedstock</source>
        <translation>保存所有文件，并暂存 feedstock 中的所有更改</translation>
    </message>
    <message>
        <source>&amp;Commit</source>
        <translation>提交(&amp;C)</translation>
    </message>
    <message>
        <source>Commit what is staged</source>
        <translation>提交已暂存的内容</translation>
    </message>
    <message>
        <source>&amp;Push…</source>
        <translation>推送(&amp;P)…</translation>
    </message>
    <message>
        <source>Send the branch&apos;s commits, through your own git</source>
        <translation>用您自己的 git 发送该分支的提交</translation>
    </message>
    <message>
        <source>&amp;New Branch…</source>
        <translation>新建分支(&amp;N)…</translation>
    </message>
    <message>
        <source>Show &amp;Old Text</source>
        <translation>显示原文本(&amp;O)</translation>
    </message>
    <message>
        <source>See what the last commit has in place of the changed lines at the cursor</source>
        <translation>查看光标处已更改的行在上次提交中的内容</translation>
    </message>
    <message>
        <source>&amp;Revert Hunk</source>
        <translation>还原差异块(&amp;R)</translation>
    </message>
    <message>
        <source>Put the last commit&apos;s text in place of the changed lines at the cursor</source>
        <translation>将光标处已更改的行还原为上次提交中的内容</translation>
    </message>
    <message>
        <source>&amp;Blame This Line</source>
        <translation>追溯此行(&amp;B)</translation>
    </message>
    <message>
        <source>See the commit that last changed this line</source>
        <translation>查看最后更改此行的提交</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Short guides, one for each task</source>
        <translation>简短指南，每项任务一篇（英文）</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Try the &amp;Python Example</source>
        <translation>试用 Python 示例(&amp;P)</translation>
    </message>
    <message>
        <source>A small recipe that lacks a dependency, repaired in seconds</source>
        <translation>一个缺少依赖的小配方，几秒即可修复</translation>
    </message>
    <message>
        <source>Try the &amp;Bazel Example</source>
        <translation>试用 Bazel 示例(&amp;B)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行号：</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Cause unknown: the log seems to be cut above it.</source>
        <translation>原因未知：日志中包含原因的部分似乎已被截去。</translation>
    </message>
    <message>
        <source>Sure: a known message stands right at the failure.</source>
        <translation>确定：失败处正好有一条已知消息。</translation>
    </message>
    <message>
        <source>This is what failed. The log does not show why.</source>
        <translation>这是失败之处。日志没有显示原因。</translation>
    </message>
    <message>
        <source>Cause unknown: no rule explains this failure.</source>
        <translation>原因未知：没有规则能解释此失败。</translation>
    </message>
    <message>
        <source>Likely: the message is known, but the log does not prove that it ended the build.</source>
        <translation>很可能：该消息是已知的，但日志不能证明是它终止了构建。</translation>
    </message>
</context>
<context>
    <name>ArchiveReport</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1, executable</source>
        <translation>%1，可执行</translation>
    </message>
</context>
<context>
    <name>Assist</name>
    <message>
        <source>A value of `%1`.</source>
        <translation>`%1` 的一个取值。</translation>
    </message>
    <message>
        <source>In the local package cache.</source>
        <translation>位于本地软件包缓存中。</translation>
    </message>
    <message>
        <source>Newest in the local cache: %1</source>
        <translation>本地缓存中的最新版本：%1</translation>
    </message>
    <message>
        <source>Required elsewhere in this recipe.</source>
        <translation>此配方的其他位置也需要它。</translation>
    </message>
    <message>
        <source>An argument of `%1`, by default `%2`.</source>
        <translation>`%1` 的参数，默认为 `%2`。</translation>
    </message>
    <message>
        <source>Variant key: `%1` (%2)</source>
        <translation>变体键：`%1`（%2）</translation>
    </message>
    <message>
        <source>An output of this recipe.</source>
        <translation>此配方的一个输出。</translation>
    </message>
</context>
<context>
    <name>Bump</name>
    <message>
        <source>Line %1 has a %2 that may not be this package&apos;s version, so it stays.</source>
        <translation>第 %1 行的 %2 可能不是此软件包的版本，因此保持不变。</translation>
    </message>
    <message>
        <source>The build number on line %1 is computed, so reset it by hand.</source>
        <translation>第 %1 行的构建号是计算得出的，请手动重置。</translation>
    </message>
    <message>
        <source>%1 stays at %2, but shares the build number that is reset. Give it its own, above %3.</source>
        <translation>%1 保持为 %2，但共用了被重置的构建号。请为它单独设置一个大于 %3 的构建号。</translation>
    </message>
    <message>
        <source>%1 has a version of its own, and stays at %2.</source>
        <translation>%1 有自己的版本，保持为 %2。</translation>
    </message>
    <message>
        <source>The recipe makes %1 of that.</source>
        <translation>配方会将其转换为 %1。</translation>
    </message>
    <message>
        <source>Sources from git are left alone: check their revisions.</source>
        <translation>来自 git 的源码未作改动：请检查其修订版本。</translation>
    </message>
</context>
<context>
    <name>ChannelWording</name>
    <message>
        <source>Fetching %1: %2 of %3</source>
        <translation>正在获取 %1：%2/%3</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>正在获取 %1</translation>
    </message>
    <message>
        <source>Not reached: %1.</source>
        <translation>无法访问：%1。</translation>
    </message>
    <message>
        <source>The channel data is %1 days old.</source>
        <translation>频道数据是 %1 天前的。</translation>
    </message>
    <message>
        <source>The channel data is %1 hours old.</source>
        <translation>频道数据是 %1 小时前的。</translation>
    </message>
    <message>
        <source>The channel data is %1 minutes old.</source>
        <translation>频道数据是 %1 分钟前的。</translation>
    </message>
    <message>
        <source>The channel data is up to date.</source>
        <translation>频道数据是最新的。</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>%1 (on)</source>
        <translation>%1（开）</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（关）</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>匹配的命令</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>%1 (Bazel action)</source>
        <translation>%1（Bazel 操作）</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>Someone Else&apos;s Code</source>
        <translation>他人的代码</translation>
    </message>
    <message>
        <source>Run the code of pull request #%1, at commit %2?</source>
        <translation>要运行拉取请求 #%1 在提交 %2 的代码吗？</translation>
    </message>
    <message>
        <source>It gets none of your tokens and no shared cache. But it runs as you, so it can read and change your files. Read the change first.</source>
        <translation>它不会获得您的令牌和共享缓存，但会以您的身份运行，因此可以读取和修改您的文件。请先阅读该更改。</translation>
    </message>
    <message>
        <source>&amp;Run It</source>
        <translation>运行(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>The new recipe does not render yet.</source>
        <translation>新配方尚无法渲染。</translation>
    </message>
    <message>
        <source>Every variant is skipped, so nothing was compared.</source>
        <translation>所有变体都被跳过，因此未做任何比较。</translation>
    </message>
    <message>
        <source>The two recipes differ.</source>
        <translation>两个配方存在差异。</translation>
    </message>
    <message>
        <source>Both recipes give the same packages with the same requirements.</source>
        <translation>两个配方生成相同的软件包，依赖也相同。</translation>
    </message>
    <message>
        <source>Variants compared: %1. Packages: %2.</source>
        <translation>已比较的变体：%1。软件包：%2。</translation>
    </message>
    <message>
        <source>Not compared, since meta.yaml does not render there: %1.</source>
        <translation>以下变体中 meta.yaml 无法渲染，因此未比较：%1。</translation>
    </message>
    <message>
        <source>The hashes in the file names change, and only a build shows that the files stay the same.</source>
        <translation>文件名中的哈希会改变，只有构建才能证明文件保持不变。</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Channels and settings</source>
        <translation>频道和设置</translation>
    </message>
    <message>
        <source>Variant keys</source>
        <translation>变体键</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Log line</source>
        <translation>日志行</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>reordered</source>
        <translation>顺序已变</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>rendered</source>
        <translation>已渲染</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>FeedstockFilesModel</name>
    <message>
        <source>Holds changed files</source>
        <translation>包含已更改的文件</translation>
    </message>
    <message>
        <source>New since the last commit</source>
        <translation>上次提交后新增</translation>
    </message>
    <message>
        <source>Has a merge conflict</source>
        <translation>存在合并冲突</translation>
    </message>
    <message>
        <source>Changed since the last commit</source>
        <translation>上次提交后有更改</translation>
    </message>
</context>
<context>
    <name>FieldCheck</name>
    <message>
        <source>Write plain text on one line, without {{, {% or {#.</source>
        <translation>请输入单行纯文本，不要包含 {{、{% 或 {#。</translation>
    </message>
    <message>
        <source>conda-build would take brackets after a # for a selector. Use parentheses.</source>
        <translation>conda-build 会把 # 之后的方括号当作选择器。请改用圆括号。</translation>
    </message>
    <message>
        <source>Give the address of the source archive, starting with https://.</source>
        <translation>请输入源码归档的地址，以 https:// 开头。</translation>
    </message>
    <message>
        <source>Give the archive&apos;s SHA-256, 64 hexadecimal digits, or fetch it.</source>
        <translation>请输入归档的 SHA-256（64 位十六进制数字），或直接获取。</translation>
    </message>
    <message>
        <source>Choose the folder that holds the source.</source>
        <translation>请选择源码所在的文件夹。</translation>
    </message>
    <message>
        <source>Give a name of lower-case letters, digits, dots, dashes and underscores.</source>
        <translation>请输入由小写字母、数字、点、连字符和下划线组成的名称。</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0, without dashes or a leading v.</source>
        <translation>请输入形如 1.2.0 的版本，不含连字符，也不以 v 开头。</translation>
    </message>
    <message>
        <source>Give the licence&apos;s SPDX identifier, such as MIT or Apache-2.0.</source>
        <translation>请输入许可证的 SPDX 标识符，例如 MIT 或 Apache-2.0。</translation>
    </message>
    <message>
        <source>Say in a line what the package is.</source>
        <translation>请用一句话介绍此软件包。</translation>
    </message>
    <message>
        <source>Give the project&apos;s home page, starting with https://.</source>
        <translation>请输入项目主页，以 https:// 开头。</translation>
    </message>
    <message>
        <source>Give the maintainers&apos; GitHub user names, with commas between them.</source>
        <translation>请输入维护者的 GitHub 用户名，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Give a module that the test can import, such as my_package.</source>
        <translation>请输入可供测试导入的模块，例如 my_package。</translation>
    </message>
    <message>
        <source>Give a file that the build installs, such as bin/tool or lib/libtool${SHLIB_EXT}.</source>
        <translation>请给出构建会安装的文件，例如 bin/tool 或 lib/libtool${SHLIB_EXT}。</translation>
    </message>
    <message>
        <source>Give the label of a program, such as //src:tool.</source>
        <translation>请输入程序的标签，例如 //src:tool。</translation>
    </message>
    <message>
        <source>Give the licence file&apos;s path inside the source, such as LICENSE.</source>
        <translation>请输入许可证文件在源码中的路径，例如 LICENSE。</translation>
    </message>
    <message>
        <source>The source folder has no file %1, so the build would fail.</source>
        <translation>源码文件夹中没有文件 %1，构建将会失败。</translation>
    </message>
    <message>
        <source>Give the full path of a folder for the recipe.</source>
        <translation>请输入用于存放配方的文件夹的完整路径。</translation>
    </message>
    <message>
        <source>%1 is a file. Choose a folder.</source>
        <translation>%1 是文件。请选择文件夹。</translation>
    </message>
    <message>
        <source>%1 holds a recipe already. Choose another folder.</source>
        <translation>%1 中已有配方。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder.</source>
        <translation>%1 已存在。请选择其他文件夹。</translation>
    </message>
</context>
<context>
    <name>FileNotes</name>
    <message>
        <source>%1 has no value in this variant</source>
        <translation>%1 在此变体中没有值</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>This line applies to no variant.</source>
        <translation>此行不适用于任何变体。</translation>
    </message>
    <message>
        <source>This line applies to every variant.</source>
        <translation>此行适用于所有变体。</translation>
    </message>
    <message>
        <source>This line applies to %1 of %2 variants: %3.</source>
        <translation>此行适用于 %2 个变体中的 %1 个：%3。</translation>
    </message>
    <message>
        <source>It is left out of %1.</source>
        <translation>%1 不包含此行。</translation>
    </message>
</context>
<context>
    <name>FixVerdict</name>
    <message>
        <source>The fix did not help: “%1” remains.</source>
        <translation>修复无效：“%1”仍然存在。</translation>
    </message>
    <message>
        <source>The fix worked: “%1” is gone.</source>
        <translation>修复有效：“%1”已消失。</translation>
    </message>
    <message>
        <source>The fix is unproven: the rebuild ended before it could test “%1”.</source>
        <translation>修复未经验证：重新构建尚未检验到“%1”就已结束。</translation>
    </message>
    <message>
        <source>“%1” gave way to another issue: “%2”.</source>
        <translation>“%1”已消失，但出现了另一个问题：“%2”。</translation>
    </message>
    <message>
        <source>Provisional, until a full build confirms it. %1</source>
        <translation>暂定结果，有待完整构建确认。%1</translation>
    </message>
</context>
<context>
    <name>FormEdits</name>
    <message>
        <source>The way this is written, it can be changed only in the text.</source>
        <translation>这种写法只能在文本中修改。</translation>
    </message>
    <message>
        <source>That would break the recipe: %1</source>
        <translation>这会破坏配方：%1</translation>
    </message>
    <message>
        <source>The Jinja tag is not closed yet.</source>
        <translation>Jinja 标签尚未闭合。</translation>
    </message>
    <message>
        <source>conda-build would take the # for the start of a selector, even inside quotes.</source>
        <translation>即使在引号内，conda-build 也会把 # 当作选择器的开头。</translation>
    </message>
    <message>
        <source>A selector cannot hold brackets or a #.</source>
        <translation>选择器不能包含方括号或 #。</translation>
    </message>
    <message>
        <source>That is not a condition: %1</source>
        <translation>这不是有效的条件：%1</translation>
    </message>
    <message>
        <source>A variable&apos;s value cannot hold Jinja tags; write the expression in the text.</source>
        <translation>变量的值不能包含 Jinja 标签；请在文本中编写该表达式。</translation>
    </message>
    <message>
        <source>This needs quotes on line %1, where the variable is used.</source>
        <translation>第 %1 行用到了该变量，需要在那里加上引号。</translation>
    </message>
    <message>
        <source>Type what to add first.</source>
        <translation>请先输入要添加的内容。</translation>
    </message>
    <message>
        <source>That is in the list already.</source>
        <translation>列表中已有此项。</translation>
    </message>
    <message>
        <source>It cannot go further within its list or its condition.</source>
        <translation>此项在所属的列表或条件内已无法继续移动。</translation>
    </message>
</context>
<context>
    <name>ImpactWording</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>减少 %1 项</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>增加 %1 项</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>更改 %1 项</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 个</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1 个</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>重命名 %1 个</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1 个</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>未变 %1 个</translation>
    </message>
    <message>
        <source>No packages to compare.</source>
        <translation>没有可比较的软件包。</translation>
    </message>
    <message>
        <source>Packages: %1.</source>
        <translation>软件包：%1。</translation>
    </message>
    <message>
        <source>Not every value could be tried.</source>
        <translation>并非每个值都能尝试。</translation>
    </message>
    <message>
        <source>The changed ones keep their file names: raise the build number to publish them.</source>
        <translation>有更改的软件包文件名未变：需递增构建号才能发布。</translation>
    </message>
    <message>
        <source>No variant file has the key %1, and no package uses it.</source>
        <translation>没有任何变体文件包含键 %1，也没有软件包使用它。</translation>
    </message>
    <message>
        <source>No package uses the key %1.</source>
        <translation>没有软件包使用键 %1。</translation>
    </message>
    <message>
        <source>%1 (shared build)</source>
        <translation>%1（共享构建）</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1 的源码</translation>
    </message>
    <message>
        <source>Patches of %1</source>
        <translation>%1 的补丁</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>%1 的脚本</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>Tests of %1</source>
        <translation>%1 的测试</translation>
    </message>
    <message>
        <source>Licence of %1</source>
        <translation>%1 的许可证</translation>
    </message>
    <message>
        <source>Description of %1</source>
        <translation>%1 的描述</translation>
    </message>
    <message>
        <source>%1 (%2 lines)</source>
        <translation>%1（%2 行）</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>版本 %1。</translation>
    </message>
    <message>
        <source>Version of %1: %2.</source>
        <translation>%1 的版本：%2。</translation>
    </message>
    <message>
        <source>Nothing changes in what was compared.</source>
        <translation>已比较的部分没有变化。</translation>
    </message>
    <message>
        <source>Nothing changes in the packages or in how they are built.</source>
        <translation>软件包及其构建方式均无变化。</translation>
    </message>
    <message>
        <source>The edits to %1 take full effect only after a rerender.</source>
        <translation>对 %1 的修改要在重新渲染后才会完全生效。</translation>
    </message>
    <message>
        <source>The files of a path source were not compared.</source>
        <translation>未比较 path 源码中的文件。</translation>
    </message>
    <message>
        <source>No longer solves: %1.</source>
        <translation>不再可解：%1。</translation>
    </message>
    <message>
        <source>Packages compared as written, since their final dependencies are unknown: %1.</source>
        <translation>以下软件包的最终依赖未知，因此按原文比较：%1。</translation>
    </message>
    <message>
        <source>The run requirements are the final ones, with run exports.</source>
        <translation>运行依赖为最终依赖，包含运行导出。</translation>
    </message>
    <message>
        <source>Pins that only follow a sibling are left out.</source>
        <translation>已省略仅跟随同一配方中其他软件包的固定版本。</translation>
    </message>
    <message>
        <source>Not compared, being unreadable, too large or too many: %1.</source>
        <translation>因无法读取、过大或过多而未比较：%1。</translation>
    </message>
    <message>
        <source>Only %1 was compared.</source>
        <translation>只比较了 %1。</translation>
    </message>
    <message>
        <source>Does not render</source>
        <translation>无法渲染</translation>
    </message>
    <message>
        <source>Did not render before</source>
        <translation>此前无法渲染</translation>
    </message>
    <message>
        <source>Variants removed</source>
        <translation>移除的变体</translation>
    </message>
    <message>
        <source>Variants added</source>
        <translation>新增的变体</translation>
    </message>
    <message>
        <source>Configs renamed</source>
        <translation>重命名的配置</translation>
    </message>
    <message>
        <source>Now skipped</source>
        <translation>现已跳过</translation>
    </message>
    <message>
        <source>No longer skipped</source>
        <translation>不再跳过</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>已新增：%1</translation>
    </message>
    <message>
        <source>Renamed: %1</source>
        <translation>已重命名：%1</translation>
    </message>
    <message>
        <source>Other files of the recipe folder</source>
        <translation>配方文件夹中的其他文件</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>in every variant</source>
        <translation>涉及所有变体</translation>
    </message>
    <message>
        <source>in %1 of %2 variants</source>
        <translation>涉及 %2 个变体中的 %1 个</translation>
    </message>
    <message>
        <source>any version</source>
        <translation>任意版本</translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation>针对 %1 %2</translation>
    </message>
    <message>
        <source>its exact pins follow a sibling</source>
        <translation>其精确固定版本跟随同一配方中的其他软件包</translation>
    </message>
    <message>
        <source>%1 %2 now counts</source>
        <translation>%1 %2 现已计入</translation>
    </message>
    <message>
        <source>%1 %2 no longer counts</source>
        <translation>%1 %2 不再计入</translation>
    </message>
</context>
<context>
    <name>KeyReason</name>
    <message>
        <source>Counts for no package</source>
        <translation>不计入任何软件包</translation>
    </message>
    <message>
        <source>Counted by the build tool itself</source>
        <translation>由构建工具自身计入</translation>
    </message>
    <message>
        <source>Counts through %1</source>
        <translation>因 %1 而计入</translation>
    </message>
    <message>
        <source>Value from %1</source>
        <translation>值来自 %1</translation>
    </message>
    <message>
        <source>Value from a what-if</source>
        <translation>值来自假设</translation>
    </message>
    <message>
        <source>Value from the build tool</source>
        <translation>值来自构建工具</translation>
    </message>
    <message>
        <source>Zipped with %1</source>
        <translation>通过 zip_keys 与 %1 配对</translation>
    </message>
    <message>
        <source>Not in the hash</source>
        <translation>不参与哈希</translation>
    </message>
    <message>
        <source>In the hash of %1</source>
        <translation>参与 %1 的哈希</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>No builds are left.</source>
        <translation>不再有任何构建。</translation>
    </message>
    <message>
        <source>No %1 builds are left.</source>
        <translation>不再有 %1 构建。</translation>
    </message>
    <message>
        <source>No %1 builds are left for %2.</source>
        <translation>%2 上不再有 %1 构建。</translation>
    </message>
</context>
<context>
    <name>MachineSurvey</name>
    <message>
        <source>%1 cannot hold builds, whose scripts need a short path of letters, digits and _./- only. Name another folder.</source>
        <translation>%1 不能用于构建：构建脚本需要仅含字母、数字和 _./- 的短路径。请指定其他文件夹。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 上没有 %2。</translation>
    </message>
    <message>
        <source>%1 has no %2, and no micromamba to install it.</source>
        <translation>%1 上没有 %2，也没有可用于安装它的 micromamba。</translation>
    </message>
    <message>
        <source>micromamba will install %1 for the first build.</source>
        <translation>micromamba 将在首次构建时安装 %1。</translation>
    </message>
    <message>
        <source>Without %1, compilations are not cached.</source>
        <translation>没有 %1，编译结果不会被缓存。</translation>
    </message>
</context>
<context>
    <name>MetaTrace</name>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>the package&apos;s hash</source>
        <translation>软件包的哈希值</translation>
    </message>
    <message>
        <source>%1 (pinned by the solve)</source>
        <translation>%1（版本在求解时固定）</translation>
    </message>
</context>
<context>
    <name>Omission</name>
    <message>
        <source>other environments and platforms</source>
        <translation>其他环境和平台</translation>
    </message>
    <message>
        <source>other lists in the same text</source>
        <translation>同一文本中的其他列表</translation>
    </message>
    <message>
        <source>lines that could not be read</source>
        <translation>无法读取的行</translation>
    </message>
    <message>
        <source>bytes that are not valid UTF-8, from line</source>
        <translation>不是有效 UTF-8 的字节，起始行</translation>
    </message>
    <message>
        <source>files and records that it only refers to</source>
        <translation>仅被引用的文件和记录</translation>
    </message>
    <message>
        <source>fields of packages that the other side does not record</source>
        <translation>另一侧未记录的软件包字段</translation>
    </message>
    <message>
        <source>settings that the other side does not record</source>
        <translation>另一侧未记录的设置</translation>
    </message>
    <message>
        <source>packages that the other side would not list</source>
        <translation>另一侧不会列出的软件包</translation>
    </message>
    <message>
        <source>requirements for other platforms or conditions</source>
        <translation>适用于其他平台或条件的依赖</translation>
    </message>
    <message>
        <source>ranges of versions, which the other side only had to meet</source>
        <translation>另一侧只需满足的版本范围</translation>
    </message>
    <message>
        <source>labels, which differ</source>
        <translation>有差异的标签</translation>
    </message>
    <message>
        <source>parts that the other side lacks</source>
        <translation>另一侧缺少的部分</translation>
    </message>
    <message>
        <source>variables that the other side does not record</source>
        <translation>另一侧未记录的变量</translation>
    </message>
    <message>
        <source>the shell&apos;s own variables, which differ</source>
        <translation>有差异的 shell 自身变量</translation>
    </message>
    <message>
        <source>the home folders, build folders or spacing that differ in</source>
        <translation>以下各项中不同的主目录、构建目录或空白</translation>
    </message>
    <message>
        <source>the recipe, which this build did not keep</source>
        <translation>此构建未保留的配方</translation>
    </message>
    <message>
        <source>the rest of the log&apos;s text</source>
        <translation>日志的其余文本</translation>
    </message>
    <message>
        <source>files that cannot be read, or that differ and no variant names</source>
        <translation>无法读取的文件，或有差异但未被任何变体提及的文件</translation>
    </message>
    <message>
        <source>variants that do not render</source>
        <translation>无法渲染的变体</translation>
    </message>
    <message>
        <source>variant keys that no output uses, or that only one side has</source>
        <translation>没有输出使用或仅一侧具有的变体键</translation>
    </message>
    <message>
        <source>the time and folders of the build, which differ</source>
        <translation>有差异的构建时间和目录</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
</context>
<context>
    <name>PackageChange</name>
    <message>
        <source>adds %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>ProviderSearch</name>
    <message>
        <source>Require %1.</source>
        <translation>请依赖 %1。</translation>
    </message>
    <message>
        <source>The built-in table names %1, which is not confirmed by its own files.</source>
        <translation>内置表给出 %1，但其自身的文件未能证实。</translation>
    </message>
    <message>
        <source>Not found in %1. A package of an unrelated name may still have it.</source>
        <translation>在 %1 中未找到。名称不相关的软件包仍可能含有它。</translation>
    </message>
    <message>
        <source>No package has a name like it. One of an unrelated name may still have it.</source>
        <translation>没有名称相近的软件包。名称不相关的软件包仍可能含有它。</translation>
    </message>
    <message>
        <source>The search is incomplete: %1.</source>
        <translation>搜索不完整：%1。</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>These keep their file names, so they would not be published again: %1.</source>
        <translation>以下软件包的文件名不变，因此不会再次发布：%1。</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>源码 %1</translation>
    </message>
    <message>
        <source>another source</source>
        <translation>其他源码</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>new import test</source>
        <translation>新的导入测试</translation>
    </message>
    <message>
        <source>new script test</source>
        <translation>新的脚本测试</translation>
    </message>
</context>
<context>
    <name>RepairWording</name>
    <message>
        <source>The recipe builds as it is, so nothing was changed.</source>
        <translation>配方本身即可构建，因此未作任何修改。</translation>
    </message>
    <message>
        <source>These edits have been taken back. Your files are as they were before the repair.</source>
        <translation>这些修改已撤销。您的文件已恢复到修复之前的状态。</translation>
    </message>
    <message>
        <source>Repaired: a full build passes with these edits, and they are in your files.</source>
        <translation>已修复：经这些修改后完整构建通过，修改已写入您的文件。</translation>
    </message>
    <message>
        <source>A full build passes with these edits. They are not in your files.</source>
        <translation>经这些修改后完整构建通过。修改未写入您的文件。</translation>
    </message>
    <message>
        <source>Not repaired. Your files are unchanged.</source>
        <translation>未能修复。您的文件没有改动。</translation>
    </message>
    <message>
        <source>Building a copy of the recipe…</source>
        <translation>正在构建配方的副本…</translation>
    </message>
    <message>
        <source>Looking for an edit…</source>
        <translation>正在寻找可行的修改…</translation>
    </message>
    <message>
        <source>Solving with the edit…</source>
        <translation>正在求解修改后的依赖…</translation>
    </message>
    <message>
        <source>Running the edited script alone…</source>
        <translation>正在单独运行修改后的脚本…</translation>
    </message>
    <message>
        <source>Being tried.</source>
        <translation>正在尝试。</translation>
    </message>
    <message>
        <source>The build passes.</source>
        <translation>构建通过。</translation>
    </message>
    <message>
        <source>The build got further.</source>
        <translation>构建有所进展。</translation>
    </message>
    <message>
        <source>It did not help, and was taken back.</source>
        <translation>没有帮助，已撤销。</translation>
    </message>
    <message>
        <source>The build did not get as far, so it was taken back.</source>
        <translation>构建更早失败，因此已撤销。</translation>
    </message>
    <message>
        <source>The requirements would not solve, so it was not built.</source>
        <translation>依赖无法求解，因此未构建。</translation>
    </message>
    <message>
        <source>A repair may not make this edit.</source>
        <translation>修复不允许进行此修改。</translation>
    </message>
</context>
<context>
    <name>ResourceWatch</name>
    <message>
        <source>Only %1 of memory is left, so a compiler may be killed. Close programs, or lower CPU_COUNT.</source>
        <translation>内存仅剩 %1，编译器可能会被终止。请关闭一些程序，或调低 CPU_COUNT。</translation>
    </message>
    <message>
        <source>Only %1 is free on the disk at %2. Deleting old builds makes room.</source>
        <translation>%2 所在的磁盘仅剩 %1 可用空间。删除旧的构建可以腾出空间。</translation>
    </message>
</context>
<context>
    <name>RunCauses</name>
    <message>
        <source>No job was found. CI may not have started yet.</source>
        <translation>未找到作业。CI 可能尚未开始。</translation>
    </message>
    <message>
        <source>Every job passed.</source>
        <translation>所有作业均已通过。</translation>
    </message>
    <message>
        <source>No failure was found. %1 of %2 jobs are known to have passed.</source>
        <translation>未发现失败。已知 %2 个作业中有 %1 个通过。</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed.</source>
        <translation>%2 个作业中有 %1 个失败。</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed, for one cause.</source>
        <translation>%2 个作业中有 %1 个失败，原因相同。</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed, for %3 causes.</source>
        <translation>%2 个作业中有 %1 个失败，共有 %3 个原因。</translation>
    </message>
    <message>
        <source>Still running, and without a log so far: %1.</source>
        <translation>仍在运行且暂无日志：%1。</translation>
    </message>
    <message>
        <source>On %1 of %2 jobs.</source>
        <translation>出现在 %2 个作业中的 %1 个。</translation>
    </message>
    <message>
        <source>On every job.</source>
        <translation>出现在每个作业中。</translation>
    </message>
    <message>
        <source>On every %1 job, and no other.</source>
        <translation>出现在每个 %1 作业中，其他作业没有。</translation>
    </message>
    <message>
        <source>No job with %1 passed.</source>
        <translation>没有任何 %1 作业通过。</translation>
    </message>
    <message>
        <source>This may be no fault of the recipe: run the job again first.</source>
        <translation>这可能不是配方的问题：请先重新运行该作业。</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个作业</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message>
        <source>Rendering</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Fetching source</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还需%1</translation>
    </message>
    <message>
        <source>%1 left in this step</source>
        <translation>此步骤还需%1</translation>
    </message>
    <message>
        <source>make %1%</source>
        <translation>make %1%</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>不到 1 分钟</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h %2 min</source>
        <translation>约 %1 小时 %2 分钟</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings in %1 are damaged.</source>
        <translation>%1 中的设置已损坏。</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read is kept, and the file was set aside as %1.</source>
        <translation>设置已损坏。能读取的部分已保留，原文件已移至 %1。</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Why the build failed</source>
        <translation>构建失败的原因</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>日志中</translation>
    </message>
    <message>
        <source>Checks of the recipe</source>
        <translation>配方检查</translation>
    </message>
</context>
<context>
    <name>SourceCheck</name>
    <message>
        <source>from %1, after %2</source>
        <translation>来自 %1，此前：%2</translation>
    </message>
    <message>
        <source>all variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>%1 has no checksum. Add `sha256: %2`.</source>
        <translation>%1 没有校验和。请添加 `sha256: %2`。</translation>
    </message>
    <message>
        <source>The checksum of the unpacked files of %1 is not checked or written.</source>
        <translation>%1 解压后文件的校验和不会被检查或写入。</translation>
    </message>
    <message>
        <source>The recipe does not spell out the %1 of %2. Set it to `%3`.</source>
        <translation>配方没有直接写出 %2 的 %1。请将其设为 `%3`。</translation>
    </message>
    <message>
        <source>The checksum on line %1 stands for several different files, and is left alone. Give each its own.</source>
        <translation>第 %1 行的校验和对应多个不同的文件，因此未作改动。请为每个文件单独指定。</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Variants that do not render are left out: %1</source>
        <translation>已略过无法渲染的变体：%1</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>The requirements that the package is built against, such as libraries, headers and Python. They are installed in `$PREFIX`, for the platform that the package is for.</source>
        <translation>构建软件包时所针对的依赖，例如库、头文件和 Python。它们按软件包的目标平台安装在 `$PREFIX` 中。</translation>
    </message>
    <message>
        <source>The requirements that run during the build, such as compilers, CMake and make. They are installed in `$BUILD_PREFIX`.</source>
        <translation>构建期间运行的依赖，例如编译器、CMake 和 make。它们安装在 `$BUILD_PREFIX` 中。</translation>
    </message>
    <message>
        <source>The requirements that are installed with the package, for its users and for its tests.</source>
        <translation>随软件包一起安装的依赖，供其用户和测试使用。</translation>
    </message>
    <message>
        <source>A run requirement that a package in `host` adds by itself. Building against `zlib` makes the package depend on a matching `libzlib`.</source>
        <translation>`host` 中的软件包自动添加的运行依赖。针对 `zlib` 构建会使软件包依赖匹配的 `libzlib`。</translation>
    </message>
    <message>
        <source>Having conda-smithy write a feedstock&apos;s CI files again, from the recipe and conda-forge&apos;s pins. It is needed after a change of compilers, pins or platforms.</source>
        <translation>让 conda-smithy 根据配方和 conda-forge 的固定版本重新生成 feedstock 的 CI 文件。更改编译器、固定版本或平台后需要这样做。</translation>
    </message>
    <message>
        <source>One combination of platform, Python, compiler and other versions. A recipe is built once for each.</source>
        <translation>平台、Python、编译器及其他版本的一种组合。配方会为每种组合构建一次。</translation>
    </message>
    <message>
        <source>A limit on the version of a requirement. conda-forge pins common libraries, so that its packages work together.</source>
        <translation>对依赖版本的限制。conda-forge 固定常用库的版本，使其软件包能够协同工作。</translation>
    </message>
    <message>
        <source>The folder that holds the `host` requirements. Whatever the build script adds to it becomes the package.</source>
        <translation>存放 `host` 依赖的文件夹。构建脚本添加到其中的内容即成为软件包。</translation>
    </message>
    <message>
        <source>The C library and system headers that the compiler builds against. Their version decides the oldest system on which the package runs.</source>
        <translation>编译器构建时所针对的 C 库和系统头文件。其版本决定了软件包能运行的最旧系统。</translation>
    </message>
    <message>
        <source>A package that is built once and installs on every platform, since it has no compiled code.</source>
        <translation>不含编译代码的软件包，只需构建一次即可安装到所有平台。</translation>
    </message>
    <message>
        <source>Linking a library whose package is not among the run requirements. The package then fails where that library happens to be missing.</source>
        <translation>链接了某个库，但其软件包不在运行依赖中。在缺少该库的地方，软件包将无法运行。</translation>
    </message>
    <message>
        <source>The part of conda that chooses versions which meet all requirements at once.</source>
        <translation>conda 中负责选出同时满足所有依赖的版本的部分。</translation>
    </message>
    <message>
        <source>A file of changes to the source, listed in the recipe and applied before the build.</source>
        <translation>记录源码改动的文件，列在配方中，并在构建前应用。</translation>
    </message>
    <message>
        <source>Building on one platform for another. The programs that it makes cannot run during the build.</source>
        <translation>在一个平台上为另一个平台构建。生成的程序无法在构建期间运行。</translation>
    </message>
    <message>
        <source>The repository that holds one recipe and the CI files that build it.</source>
        <translation>存放一个配方及其 CI 构建文件的仓库。</translation>
    </message>
    <message>
        <source>The project whose source the recipe packages.</source>
        <translation>配方所打包的源码所属的项目。</translation>
    </message>
</context>
<context>
    <name>VariableChange</name>
    <message>
        <source>value not shown</source>
        <translation>未显示值</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>设为 %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>顺序不同</translation>
    </message>
    <message>
        <source>differs in a redacted part</source>
        <translation>已隐去的部分不同</translation>
    </message>
</context>
<context>
    <name>VariantGroups</name>
    <message>
        <source>all %1</source>
        <translation>全部 %1 个</translation>
    </message>
    <message>
        <source>another build string</source>
        <translation>构建字符串不同</translation>
    </message>
</context>
<context>
    <name>VariantMatrix</name>
    <message>
        <source>does not render</source>
        <translation>无法渲染</translation>
    </message>
    <message>
        <source>%1 (name uncertain)</source>
        <translation>%1（名称不确定）</translation>
    </message>
    <message>
        <source>skipped by line %1</source>
        <translation>已跳过（第 %1 行）</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>not in this variant</source>
        <translation>不在此变体中</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>native builds</source>
        <translation>本机构建</translation>
    </message>
    <message>
        <source>cross builds</source>
        <translation>交叉构建</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，且 %2</translation>
    </message>
</context>
<context>
    <name>feedbench::AnswerController</name>
    <message>
        <source>The build failed: %1</source>
        <translation>构建失败：%1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>feedbench::AnswerView</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>failed while the recipe was read</source>
        <translation>读取配方时失败</translation>
    </message>
    <message>
        <source>failed while its requirements were solved</source>
        <translation>求解依赖时失败</translation>
    </message>
    <message>
        <source>failed while the source was fetched and patched</source>
        <translation>获取源码和应用补丁时失败</translation>
    </message>
    <message>
        <source>failed in the build script</source>
        <translation>在构建脚本中失败</translation>
    </message>
    <message>
        <source>failed while it was packaged</source>
        <translation>打包时失败</translation>
    </message>
    <message>
        <source>failed in its tests</source>
        <translation>在测试中失败</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>建议尝试</translation>
    </message>
    <message>
        <source>Show in the Log</source>
        <translation>在日志中显示</translation>
    </message>
    <message>
        <source>Go to this place in the log</source>
        <translation>转到日志中的此处</translation>
    </message>
    <message>
        <source>Try edits on a copy until the build passes</source>
        <translation>在副本上尝试修改，直到构建通过</translation>
    </message>
    <message>
        <source>Repair the Recipe</source>
        <translation>修复配方</translation>
    </message>
    <message>
        <source>Open the Feedstock…</source>
        <translation>打开 feedstock…</translation>
    </message>
    <message>
        <source>With the recipe, advice becomes edits</source>
        <translation>有了配方，建议就能变成修改</translation>
    </message>
    <message>
        <source>Ask the Channel</source>
        <translation>查询频道</translation>
    </message>
    <message>
        <source>Find the package that has the missing file. This uses the network.</source>
        <translation>查找含有缺失文件的软件包。这会使用网络。</translation>
    </message>
    <message>
        <source>Other Fixes and Issues (%1)</source>
        <translation>其他修复和问题（%1）</translation>
    </message>
    <message>
        <source>Show all that the log holds</source>
        <translation>显示日志中的全部发现</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Markdown for a bug report, with tokens and home folders redacted</source>
        <translation>生成用于缺陷报告的 Markdown，并隐去令牌和主文件夹</translation>
    </message>
    <message>
        <source>What these words mean</source>
        <translation>这些词的含义</translation>
    </message>
</context>
<context>
    <name>feedbench::ArchiveDiffModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Run exports</source>
        <translation>运行时导出</translation>
    </message>
    <message>
        <source>Hash inputs</source>
        <translation>哈希输入</translation>
    </message>
    <message>
        <source>Binaries</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Recipe and build record</source>
        <translation>配方与构建记录</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Upgraded</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Downgraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>重新构建</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>feedbench::ArchiveDiffView</name>
    <message>
        <source>Differences between the packages</source>
        <translation>软件包之间的差异</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>当前行的详情</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Choose a row to see what changed in it.</source>
        <translation>选择一行以查看其中的变化。</translation>
    </message>
    <message>
        <source>No rows to show.</source>
        <translation>没有可显示的行。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>Exported symbols: %1 removed, %2 added.</source>
        <translation>导出的符号：移除 %1 个，新增 %2 个。</translation>
    </message>
    <message>
        <source>Binary, or too large to compare as text.</source>
        <translation>文件是二进制的，或者过大，无法按文本比较。</translation>
    </message>
    <message>
        <source>The first %1 lines of %2 are shown.</source>
        <translation>共 %2 行，仅显示前 %1 行。</translation>
    </message>
</context>
<context>
    <name>feedbench::AssistController</name>
    <message>
        <source>The feedstock has no definition of this.</source>
        <translation>feedstock 中没有此项的定义。</translation>
    </message>
</context>
<context>
    <name>feedbench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>feedbench::Breadcrumb</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>显示大纲</translation>
    </message>
    <message>
        <source>Section, output or function</source>
        <translation>节、输出或函数</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildController</name>
    <message>
        <source>The recipe skips %1, so there is nothing to build.</source>
        <translation>配方跳过了 %1，因此没有可构建的内容。</translation>
    </message>
    <message>
        <source>The re-run passed. That is provisional: only a full build proves it.</source>
        <translation>重新运行已通过。这只是暂定结果：只有完整构建才能证实。</translation>
    </message>
    <message>
        <source>Built in %1: %2</source>
        <translation>构建完成，用时 %1：%2</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Build succeeded</source>
        <translation>构建成功</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暂定）</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1，用时 %2</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildVariantsDialog</name>
    <message>
        <source>&amp;Stop a build at its first fatal issue</source>
        <translation>出现第一个致命问题时即停止构建(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reuse what earlier builds compiled</source>
        <translation>重用之前构建的编译结果(&amp;R)</translation>
    </message>
    <message>
        <source>Build Variants</source>
        <translation>构建多个变体</translation>
    </message>
    <message>
        <source>Variants to build</source>
        <translation>要构建的变体</translation>
    </message>
    <message>
        <source>Filter variants</source>
        <translation>筛选变体</translation>
    </message>
    <message>
        <source>Check &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Check &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation>%1，在本机运行</translation>
    </message>
    <message>
        <source>build-locally.py, in Docker</source>
        <translation>build-locally.py，在 Docker 中运行</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>Machines…</source>
        <translation>机器…</translation>
    </message>
    <message>
        <source>Add a server or a Slurm cluster</source>
        <translation>添加服务器或 Slurm 集群</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Build &amp;with:</source>
        <translation>构建方式(&amp;W)：</translation>
    </message>
    <message>
        <source>Builds at &amp;once:</source>
        <translation>同时构建数(&amp;O)：</translation>
    </message>
    <message>
        <source>C&amp;PU_COUNT of each:</source>
        <translation>每个构建的 CPU_COUNT(&amp;P)：</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>built on %1</source>
        <translation>在 %1 上构建</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>Build %n Variant(s)</source>
        <translation>
            <numerusform>构建 %n 个变体</numerusform>
        </translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildsModel</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 (re-run)</source>
        <translation>%1（重新运行）</translation>
    </message>
    <message>
        <source>all variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>Nothing built</source>
        <translation>未构建任何内容</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>Not tested: this machine has no emulator for the target platform.</source>
        <translation>未测试：本机没有目标平台的模拟器。</translation>
    </message>
    <message>
        <source>Not tested: conda-forge.yml tests only native builds.</source>
        <translation>未测试：conda-forge.yml 只测试本机构建。</translation>
    </message>
    <message>
        <source>Not tested: the arguments turn the tests off.</source>
        <translation>未测试：参数关闭了测试。</translation>
    </message>
    <message>
        <source>Not tested: only the script ran.</source>
        <translation>未测试：只运行了脚本。</translation>
    </message>
    <message>
        <source>No package: the recipe may skip this variant.</source>
        <translation>没有软件包：配方可能跳过了此变体。</translation>
    </message>
    <message>
        <source>Not tested: the log shows no test.</source>
        <translation>未测试：日志中没有测试。</translation>
    </message>
    <message>
        <source>Not frozen: %1.</source>
        <translation>未冻结：%1。</translation>
    </message>
    <message>
        <source>Reused %1 of %2 Bazel actions.</source>
        <translation>重用了 %2 个 Bazel 操作中的 %1 个。</translation>
    </message>
    <message>
        <source>Reused %1 of %2 compilations.</source>
        <translation>重用了 %2 次编译中的 %1 次。</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>正在重试。%1</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>在 %1 上。</translation>
    </message>
    <message>
        <source>On %1, job %2.</source>
        <translation>在 %1 上，作业 %2。</translation>
    </message>
    <message>
        <source>On %1, job %2: %3.</source>
        <translation>在 %1 上，作业 %2：%3。</translation>
    </message>
    <message>
        <source>Its supervisor is gone, and parts of it may still run. Stop ends them.</source>
        <translation>其监控进程已不存在，部分进程可能仍在运行。“停止”可结束它们。</translation>
    </message>
    <message>
        <source>%1 exited with status %2</source>
        <translation>%1 已退出，状态码为 %2</translation>
    </message>
    <message>
        <source>Passed, but only a full build proves it</source>
        <translation>已通过，但只有完整构建才能证实</translation>
    </message>
    <message>
        <source>The tests passed</source>
        <translation>测试已通过</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行编号 %1</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildsPane</name>
    <message>
        <source>Show Log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Inspect the Package</source>
        <translation>查看软件包</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clean Up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>No builds yet. A build goes on when you close the window, and is kept here with its log and packages.</source>
        <translation>还没有构建。关闭窗口后构建仍会继续，并连同日志和软件包保留在这里。</translation>
    </message>
    <message>
        <source>No file manager could be started for %1</source>
        <translation>无法启动文件管理器来打开 %1</translation>
    </message>
    <message>
        <source>Delete this build of %1, with its log, packages and work folder?</source>
        <translation>要删除 %1 的这次构建及其日志、软件包和工作文件夹吗？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n build(s), with their logs, packages and work folders?</source>
        <translation>
            <numerusform>要删除 %n 次构建及其日志、软件包和工作文件夹吗？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::BumpDialog</name>
    <message>
        <source>Bump the Version</source>
        <translation>升级版本</translation>
    </message>
    <message>
        <source>New &amp;version:</source>
        <translation>新版本(&amp;V)：</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>The change to the recipe</source>
        <translation>对配方的更改</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Apply and &amp;Fetch</source>
        <translation>应用并获取(&amp;F)</translation>
    </message>
    <message>
        <source>Also downloads the new sources, writes their checksums and tries the patches</source>
        <translation>同时下载新源码、写入校验和并试应用补丁</translation>
    </message>
    <message>
        <source>Type the new version to see the change. Nothing is downloaded unless you ask.</source>
        <translation>输入新版本即可查看更改。除非你要求，否则不会下载任何内容。</translation>
    </message>
    <message>
        <source>Trying the new version in every variant…</source>
        <translation>正在每个变体中尝试新版本…</translation>
    </message>
</context>
<context>
    <name>feedbench::ChangesView</name>
    <message>
        <source>In conflict</source>
        <translation>有冲突</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>已暂存</translation>
    </message>
    <message>
        <source>Not staged</source>
        <translation>未暂存</translation>
    </message>
    <message>
        <source>Untracked</source>
        <translation>未跟踪</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>已更改的文件</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Unstage</source>
        <translation>取消暂存</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>提交信息</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your email address</source>
        <translation>你的电子邮件地址</translation>
    </message>
    <message>
        <source>Stage the chosen files (Space)</source>
        <translation>暂存所选文件（空格键）</translation>
    </message>
    <message>
        <source>Unstage the chosen files (Space)</source>
        <translation>取消暂存所选文件（空格键）</translation>
    </message>
    <message>
        <source>Bring the deleted file back</source>
        <translation>恢复已删除的文件</translation>
    </message>
    <message>
        <source>No repository</source>
        <translation>无仓库</translation>
    </message>
    <message>
        <source>Repository not readable</source>
        <translation>无法读取仓库</translation>
    </message>
    <message>
        <source>Detached at %1</source>
        <translation>HEAD 分离于 %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>位于分支 %1</translation>
    </message>
    <message>
        <source>git knows no author here. This repository will keep yours:</source>
        <translation>git 尚未配置作者。你的信息将保存在此仓库中：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Not saved, so not shown: your latest edits to %1.</source>
        <translation>你对 %1 的最新编辑尚未保存，因此未显示。</translation>
    </message>
    <message>
        <source>A git %1 is in progress. Stage here, then run git %1 --continue.</source>
        <translation>git %1 正在进行。请在此暂存，然后运行 git %1 --continue。</translation>
    </message>
    <message>
        <source>This commit concludes a merge.</source>
        <translation>此次提交将完成合并。</translation>
    </message>
    <message>
        <source>HEAD is detached. Create a branch, or the commit will be easy to lose.</source>
        <translation>HEAD 处于分离状态。请创建分支，否则提交很容易丢失。</translation>
    </message>
    <message>
        <source>You are on %1. For a pull request to conda-forge, create a branch first.</source>
        <translation>你位于分支 %1。如需向 conda-forge 发起拉取请求，请先创建分支。</translation>
    </message>
    <message>
        <source>The commit runs these hooks: %1.</source>
        <translation>提交将运行以下钩子：%1。</translation>
    </message>
    <message>
        <source>git will sign the commit.</source>
        <translation>git 将为提交签名。</translation>
    </message>
</context>
<context>
    <name>feedbench::CleanUpDialog</name>
    <message>
        <source>Measuring the history…</source>
        <translation>正在统计历史记录的大小…</translation>
    </message>
    <message>
        <source>Clean Up Builds</source>
        <translation>清理构建</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep at most:</source>
        <translation>最多保留(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Empty the caches of Bazel and ccache (%1 on this machine)</source>
        <translation>清空 Bazel 和 ccache 的缓存（本机 %1）(&amp;E)</translation>
    </message>
    <message>
        <source>The history takes %1: %2 in work folders, and %3 in logs and packages.</source>
        <translation>历史记录共占用 %1：工作文件夹占 %2，日志和软件包占 %3。</translation>
    </message>
    <message>
        <source>Nothing would be deleted. Builds that wait, run or have a shell open are always kept.</source>
        <translation>不会删除任何内容。正在等待、运行或打开了 shell 的构建始终保留。</translation>
    </message>
    <message>
        <source>This frees %1, oldest first.
Builds that lose only their work folder: %2
Builds that are deleted with their logs and packages: %3</source>
        <translation>将从最早的构建开始清理，释放 %1。
仅删除工作文件夹的构建：%2
连同日志和软件包一并删除的构建：%3</translation>
    </message>
</context>
<context>
    <name>feedbench::CommandTable</name>
    <message>
        <source>Filter variables and flags</source>
        <translation>筛选变量和选项</translation>
    </message>
    <message>
        <source>Copy all values</source>
        <translation>复制所有值</translation>
    </message>
    <message>
        <source>Variables and flags of the command</source>
        <translation>命令的变量和选项</translation>
    </message>
    <message>
        <source>Also copy the values of variables that are not known to shape a build</source>
        <translation>同时复制未知是否影响构建的变量的值</translation>
    </message>
    <message>
        <source>Close the Command Table</source>
        <translation>关闭命令表格</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Flags and arguments</source>
        <translation>选项和参数</translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation>%1（共 %3 项，显示前 %2 项）</translation>
    </message>
</context>
<context>
    <name>feedbench::CompareController</name>
    <message>
        <source>Compare with Last Good</source>
        <translation>与上次成功的构建比较</translation>
    </message>
    <message>
        <source>Show what changed since the last build of this variant that succeeded</source>
        <translation>显示自此变体上次构建成功以来的变化</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Variants, as saved</source>
        <translation>变体（按已保存的文件）</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>All variants in the last commit</source>
        <translation>上次提交中的所有变体</translation>
    </message>
    <message>
        <source>Solved now, on the network</source>
        <translation>立即联网求解</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
</context>
<context>
    <name>feedbench::CompareView</name>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n 个变体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n built package(s)</source>
        <translation>
            <numerusform>%n 个已构建的软件包</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package list(s)</source>
        <translation>
            <numerusform>%n 个软件包列表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n 个软件包</numerusform>
        </translation>
    </message>
    <message>
        <source>A build</source>
        <translation>一次构建</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>显示未变项</translation>
    </message>
    <message>
        <source>Show all values</source>
        <translation>显示所有值</translation>
    </message>
    <message>
        <source>Also show and copy the values of variables that are not known to shape a build</source>
        <translation>同时显示并复制未知是否影响构建的变量的值</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>复制为 JSON</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Not compared:</source>
        <translation>未比较：</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1 个</translation>
    </message>
    <message>
        <source>Packages: %1</source>
        <translation>软件包：%1</translation>
    </message>
    <message>
        <source>Choose two things to compare.

Environments, as folders or package lists; variants of a recipe; builds or their logs; built packages; environment variables. Pick, paste, or drop each on its half of this page.</source>
        <translation>请选择要比较的两项内容。

可以是环境（文件夹或软件包列表）、配方的变体、构建或其日志、已构建的软件包，或环境变量。可以选择、粘贴，或分别拖放到此页面的左右两侧。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>No differences in what was compared.</source>
        <translation>已比较的内容没有差异。</translation>
    </message>
</context>
<context>
    <name>feedbench::CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>feedbench::ConditionPicker</name>
    <message>
        <source>Choose Variants</source>
        <translation>选择变体</translation>
    </message>
    <message>
        <source>Choose Variants for %1</source>
        <translation>为 %1 选择变体</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1（部分）</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>未选中</translation>
    </message>
    <message>
        <source>Cannot be worked out for %1 of %2 variants</source>
        <translation>%2 个变体中有 %1 个无法求值</translation>
    </message>
    <message>
        <source>Selects %1 of %2 variants</source>
        <translation>选中 %2 个变体中的 %1 个</translation>
    </message>
</context>
<context>
    <name>feedbench::ConfigChangesTree</name>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Jobs removed (%1)</source>
        <translation>移除的作业（%1）</translation>
    </message>
    <message>
        <source>Jobs added (%1)</source>
        <translation>新增的作业（%1）</translation>
    </message>
    <message>
        <source>Jobs renamed (%1)</source>
        <translation>重命名的作业（%1）</translation>
    </message>
    <message>
        <source>Pins changed (%1)</source>
        <translation>更改的版本固定（%1）</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>feedbench::ConversionController</name>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>meta.yaml as a recipe.yaml</source>
        <translation>将 meta.yaml 转为 recipe.yaml</translation>
    </message>
    <message>
        <source>recipe.yaml is written.</source>
        <translation>已写入 recipe.yaml。</translation>
    </message>
    <message>
        <source>recipe.yaml is written. Rerender the feedstock next.</source>
        <translation>已写入 recipe.yaml。接下来请重新渲染 feedstock。</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>未保留：%1</translation>
    </message>
</context>
<context>
    <name>feedbench::ConversionView</name>
    <message>
        <source>Replace meta.yaml</source>
        <translation>替换 meta.yaml</translation>
    </message>
    <message>
        <source>Write recipe.yaml and set conda_build_tool. Unless git has meta.yaml, it stays as meta.yaml.orig.</source>
        <translation>写入 recipe.yaml 并设置 conda_build_tool。若 git 中没有 meta.yaml，则将其保留为 meta.yaml.orig。</translation>
    </message>
    <message>
        <source>The new recipe.yaml</source>
        <translation>新的 recipe.yaml</translation>
    </message>
    <message>
        <source>Notes on the conversion</source>
        <translation>转换说明</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>meta.yaml as a recipe.yaml</source>
        <translation>将 meta.yaml 转为 recipe.yaml</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>正在转换…</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>未保留：%1</translation>
    </message>
    <message>
        <source>Replace meta.yaml Anyway</source>
        <translation>仍然替换 meta.yaml</translation>
    </message>
</context>
<context>
    <name>feedbench::DiffTableView</name>
    <message>
        <source>Changes in the file</source>
        <translation>文件中的更改</translation>
    </message>
    <message>
        <source>Cut here. Copy as Markdown gives all of it.</source>
        <translation>此处已截断。使用“复制为 Markdown”可获得完整内容。</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>当前行的详情</translation>
    </message>
</context>
<context>
    <name>feedbench::DiskNotice</name>
    <message>
        <source>What saving would change in the file</source>
        <translation>保存将对文件产生的更改</translation>
    </message>
    <message>
        <source>%1. Your text is still here, and the old file is unchanged.</source>
        <translation>%1。您的文本仍在，旧文件未被更改。</translation>
    </message>
    <message>
        <source>%1 is no longer the file that your unsaved text started from. Saving would change it as shown below.</source>
        <translation>%1 已不是您未保存的文本所基于的文件。保存将产生如下更改。</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>加载对方版本</translation>
    </message>
    <message>
        <source>Save Mine</source>
        <translation>保存我的版本</translation>
    </message>
    <message>
        <source>%1 was removed or can no longer be read.</source>
        <translation>%1 已被删除或无法再读取。</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>再次保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not valid text. Choose the encoding of %2 before you save it.</source>
        <translation>第 %1 行含有不是有效文本的字节。保存前请选择 %2 的编码。</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Read and save the file as:</source>
        <translation>读取和保存文件所用的编码：</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>选择其他…</translation>
    </message>
    <message>
        <source>%1 is read and saved as %2.</source>
        <translation>%1 将以 %2 读取和保存。</translation>
    </message>
</context>
<context>
    <name>feedbench::DoctorView</name>
    <message>
        <source>An environment&apos;s folder</source>
        <translation>环境所在的文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Paste a List</source>
        <translation>粘贴列表</translation>
    </message>
    <message>
        <source>Examine the output of conda list in the clipboard</source>
        <translation>检查剪贴板中 conda list 的输出</translation>
    </message>
    <message>
        <source>Choose a conda environment. Nothing in it is run or changed.</source>
        <translation>请选择一个 conda 环境。不会运行或更改其中的任何内容。</translation>
    </message>
    <message>
        <source>Examine an Environment</source>
        <translation>检查环境</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing is wrong with this environment.</source>
        <translation>此环境没有问题。</translation>
    </message>
    <message>
        <source>No fault was found in what could be checked.</source>
        <translation>在能够检查的内容中未发现问题。</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>未检查：</translation>
    </message>
</context>
<context>
    <name>feedbench::DocumentSet</name>
    <message>
        <source>has changed since the fix was worked out</source>
        <translation>在生成修复方案后已被更改</translation>
    </message>
</context>
<context>
    <name>feedbench::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
</context>
<context>
    <name>feedbench::ExplainController</name>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Updating the dimmed lines…</source>
        <translation>正在更新变暗的行…</translation>
    </message>
</context>
<context>
    <name>feedbench::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>It also explains these lines:</source>
        <translation>这也解释了以下各行：</translation>
    </message>
</context>
<context>
    <name>feedbench::FacetTabs</name>
    <message>
        <source>Kinds of difference</source>
        <translation>差异类别</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Packages in %1</source>
        <translation>%1 中的软件包</translation>
    </message>
    <message>
        <source>Built packages</source>
        <translation>已构建的软件包</translation>
    </message>
</context>
<context>
    <name>feedbench::FileCommands</name>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move to the Trash…</source>
        <translation>移到回收站…</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>could not be renamed to %1</source>
        <translation>无法重命名为 %1</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>将 %1 移到回收站？</translation>
    </message>
    <message>
        <source>was left, since the trash did not take it: %1</source>
        <translation>未删除，因为无法放入回收站：%1</translation>
    </message>
    <message>
        <source>Find in Files</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Its path in the feedstock:</source>
        <translation>在 feedstock 中的路径：</translation>
    </message>
    <message>
        <source>lies outside the feedstock</source>
        <translation>位于 feedstock 之外</translation>
    </message>
    <message>
        <source>exists already</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>lacks a name after the last slash</source>
        <translation>最后一个斜杠后缺少名称</translation>
    </message>
</context>
<context>
    <name>feedbench::FileTree</name>
    <message>
        <source>Feedstock files</source>
        <translation>feedstock 文件</translation>
    </message>
</context>
<context>
    <name>feedbench::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Regular expression; \1 in the replacement stands for its first group</source>
        <translation>正则表达式；替换文本中的 \1 表示第一个分组</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>feedbench::FindingsPane</name>
    <message>
        <source>Issues</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy All Issues</source>
        <translation>复制所有问题</translation>
    </message>
    <message>
        <source>Markdown for a bug report, with tokens and home folders redacted</source>
        <translation>生成用于缺陷报告的 Markdown，并隐去令牌和主文件夹</translation>
    </message>
    <message>
        <source>Copied, with known kinds of secret redacted.</source>
        <translation>已复制，已知类型的机密信息均已隐去。</translation>
    </message>
</context>
<context>
    <name>feedbench::FixCard</name>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Apply and Rebuild</source>
        <translation>应用并重新构建</translation>
    </message>
    <message>
        <source>Saves all files, builds again, and tells whether the issue is gone</source>
        <translation>保存所有文件，重新构建，并告知问题是否已消失</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The file has changed since this fix was worked out.</source>
        <translation>生成此修复方案后，文件已被更改。</translation>
    </message>
</context>
<context>
    <name>feedbench::FixList</name>
    <message>
        <source>Suggested fixes</source>
        <translation>建议的修复</translation>
    </message>
    <message>
        <source>Fix %1:</source>
        <translation>修复 %1：</translation>
    </message>
</context>
<context>
    <name>feedbench::FormController</name>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>How the outputs depend on each other</source>
        <translation>各输出之间的依赖关系</translation>
    </message>
</context>
<context>
    <name>feedbench::FormPage</name>
    <message>
        <source>Only the first %1 rows are shown; the rest is in the text.</source>
        <translation>仅显示前 %1 行；其余内容请查看文本。</translation>
    </message>
</context>
<context>
    <name>feedbench::FormPane</name>
    <message>
        <source>Updating what the fields render as…</source>
        <translation>正在更新各字段的渲染结果…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>节</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>依赖要求</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>This belongs to each output. Choose one above.</source>
        <translation>此项由各输出分别设置。请在上方选择一个输出。</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>The form is paused while the recipe is closed.</source>
        <translation>配方已关闭，表单暂停使用。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开配方</translation>
    </message>
    <message>
        <source>The recipe has an error. The form shows what it can read.</source>
        <translation>配方有错误。表单仅显示能读取的部分。</translation>
    </message>
    <message>
        <source>Empty; Enter removes it.</source>
        <translation>内容为空；按 Enter 将其移除。</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>未更改。%1</translation>
    </message>
    <message>
        <source>The recipe changed meanwhile; choose again.</source>
        <translation>配方在此期间已更改；请重新选择。</translation>
    </message>
</context>
<context>
    <name>feedbench::FormRow</name>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1，条件为 %2</translation>
    </message>
    <message>
        <source>Commands for %1</source>
        <translation>%1 的操作</translation>
    </message>
    <message>
        <source>URL, git repository or path, then Enter</source>
        <translation>输入 URL、git 仓库或路径，然后按 Enter</translation>
    </message>
    <message>
        <source>Module to import, then Enter</source>
        <translation>输入要导入的模块，然后按 Enter</translation>
    </message>
    <message>
        <source>Command, then Enter</source>
        <translation>输入命令，然后按 Enter</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>if…</source>
        <translation>条件…</translation>
    </message>
    <message>
        <source>In all variants</source>
        <translation>适用于所有变体</translation>
    </message>
    <message>
        <source>Only if %1, so not in the chosen variant</source>
        <translation>仅当 %1 时适用，因此不在所选变体中</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>仅当 %1 时适用</translation>
    </message>
    <message>
        <source>Renders as %1</source>
        <translation>渲染为 %1</translation>
    </message>
    <message>
        <source>From {% set %1 %}</source>
        <translation>来自 {% set %1 %}</translation>
    </message>
    <message>
        <source>From context: %1</source>
        <translation>来自 context：%1</translation>
    </message>
    <message>
        <source>Read-only: made by a Jinja loop</source>
        <translation>只读：由 Jinja 循环生成</translation>
    </message>
    <message>
        <source>Read-only: supplied by a YAML alias</source>
        <translation>只读：由 YAML 别名提供</translation>
    </message>
    <message>
        <source>Read-only: edit this in the text</source>
        <translation>只读：请在文本中编辑</translation>
    </message>
    <message>
        <source>In a Jinja branch that this variant skips</source>
        <translation>位于此变体跳过的 Jinja 分支中</translation>
    </message>
    <message>
        <source>In a Jinja branch</source>
        <translation>位于 Jinja 分支中</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Choose &amp;Variants…</source>
        <translation>选择变体(&amp;V)…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit in the Text</source>
        <translation>在文本中编辑(&amp;E)</translation>
    </message>
</context>
<context>
    <name>feedbench::GitController</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>%1 is in no git repository.</source>
        <translation>%1 不在任何 git 仓库中。</translation>
    </message>
    <message>
        <source>Create a Repository</source>
        <translation>创建仓库</translation>
    </message>
    <message>
        <source>Nothing has changed since the last commit.</source>
        <translation>自上次提交以来没有更改。</translation>
    </message>
    <message>
        <source>Choose a file to see its changes.</source>
        <translation>选择一个文件以查看其更改。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The window closes as soon as git has finished.</source>
        <translation>git 完成后窗口即会关闭。</translation>
    </message>
    <message>
        <source>Write a message for the commit first.</source>
        <translation>请先填写提交信息。</translation>
    </message>
    <message>
        <source>A commit needs its author. Enter your name and email address beside Commit.</source>
        <translation>提交需要作者信息。请在“提交”旁输入你的姓名和电子邮件地址。</translation>
    </message>
    <message>
        <source>Committed %1: %2</source>
        <translation>已提交 %1：%2</translation>
    </message>
    <message>
        <source>git is committing…</source>
        <translation>git 正在提交…</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved. Make them part of this commit?</source>
        <translation>你对 %1 的更改尚未保存。要将其纳入此次提交吗？</translation>
    </message>
    <message>
        <source>&amp;Save and Stage</source>
        <translation>保存并暂存(&amp;S)</translation>
    </message>
    <message>
        <source>Commit &amp;Without Them</source>
        <translation>不纳入，直接提交(&amp;W)</translation>
    </message>
    <message>
        <source>Pushed to the branch %1 of %2.</source>
        <translation>已推送到 %2 的分支 %1。</translation>
    </message>
    <message>
        <source>git is pushing…</source>
        <translation>git 正在推送…</translation>
    </message>
    <message>
        <source>Push your commits to the branch %1 of %2?</source>
        <translation>要将您的提交推送到 %2 的分支 %1 吗？</translation>
    </message>
    <message>
        <source>Push Them</source>
        <translation>立即推送</translation>
    </message>
    <message>
        <source>New Branch</source>
        <translation>新建分支</translation>
    </message>
    <message>
        <source>&amp;Name of the branch, which takes your changes along:</source>
        <translation>分支名称，你的更改会一并带到新分支(&amp;N)：</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>You are on the new branch %1.</source>
        <translation>你已位于新分支 %1。</translation>
    </message>
    <message>
        <source>Reverted a hunk of %1.</source>
        <translation>已还原 %1 的一个差异块。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>has been edited since. Use Undo in its tab</source>
        <translation>此后已被编辑。请在其标签页中使用“撤销”</translation>
    </message>
</context>
<context>
    <name>feedbench::HunkList</name>
    <message>
        <source>Hunks</source>
        <translation>差异块</translation>
    </message>
    <message>
        <source>Lines not shown: %L1</source>
        <translation>未显示的行数：%L1</translation>
    </message>
    <message>
        <source>In conflict, and shown against the last commit. Edit the file, then stage it.</source>
        <translation>存在冲突，显示的是与上次提交的差异。请编辑文件，然后暂存。</translation>
    </message>
    <message>
        <source>Renamed from %1.</source>
        <translation>由 %1 重命名而来。</translation>
    </message>
    <message>
        <source>Its mode changes from %1 to %2.</source>
        <translation>文件模式由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>A binary file, or one larger than 5 MB. It is staged as a whole.</source>
        <translation>二进制文件或大于 5 MB 的文件，只能整体暂存。</translation>
    </message>
    <message>
        <source>No lines differ.</source>
        <translation>各行均无差异。</translation>
    </message>
    <message>
        <source>Unstage Hunk</source>
        <translation>取消暂存差异块</translation>
    </message>
    <message>
        <source>Stage Hunk</source>
        <translation>暂存差异块</translation>
    </message>
    <message>
        <source>Revert Hunk</source>
        <translation>还原差异块</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>feedbench::ImpactTree</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>feedbench::ImpactView</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Raise the Build Number</source>
        <translation>增加构建号</translation>
    </message>
    <message>
        <source>Compare against</source>
        <translation>比较基准</translation>
    </message>
    <message>
        <source>Compare against a branch, a tag or a commit, the saved files or the text as it stands</source>
        <translation>与分支、标签、提交、已保存的文件或当前文本比较</translation>
    </message>
    <message>
        <source>Where the values are tried</source>
        <translation>在何处尝试这些值</translation>
    </message>
    <message>
        <source>Solve both sides, and compare their final dependencies. This uses the network.</source>
        <translation>对两侧求解并比较最终依赖。这会使用网络。</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Saved files</source>
        <translation>已保存的文件</translation>
    </message>
    <message>
        <source>Current text</source>
        <translation>当前文本</translation>
    </message>
    <message>
        <source>In every variant</source>
        <translation>在每个变体中</translation>
    </message>
    <message>
        <source>Only where %1 is %2</source>
        <translation>仅限 %1 为 %2 的变体</translation>
    </message>
    <message>
        <source>Press Enter to compare with it as a branch, a tag or a commit.</source>
        <translation>按回车键将其作为分支、标签或提交进行比较。</translation>
    </message>
    <message>
        <source>Nothing was compared: “%1” is not KEY=VALUE. %2</source>
        <translation>未作比较：“%1”不是 KEY=VALUE。%2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>feedbench::IssuesController</name>
    <message>
        <source>The recipe&apos;s issues are out of date. Checking…</source>
        <translation>配方的问题已过期。正在检查…</translation>
    </message>
    <message>
        <source>The diagnosis was stopped.</source>
        <translation>诊断已停止。</translation>
    </message>
    <message>
        <source>Diagnose Again</source>
        <translation>重新诊断</translation>
    </message>
    <message>
        <source>The build still runs, and may yet get past an error.</source>
        <translation>构建仍在运行，出现错误后仍有可能继续。</translation>
    </message>
    <message>
        <source>Provisional: a full build may end otherwise.</source>
        <translation>暂定结果：完整构建的结果可能不同。</translation>
    </message>
    <message>
        <source>Open the feedstock to turn advice into edits.</source>
        <translation>打开 feedstock，即可将建议转为编辑。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>No issues so far.</source>
        <translation>目前没有问题。</translation>
    </message>
    <message>
        <source>%1 has not been diagnosed.</source>
        <translation>%1 尚未诊断。</translation>
    </message>
    <message>
        <source>No issues: the build in %1 succeeded.</source>
        <translation>没有问题：%1 中的构建已成功。</translation>
    </message>
    <message>
        <source>Nothing in %1 looks like a failure.</source>
        <translation>%1 中未发现失败迹象。</translation>
    </message>
    <message>
        <source>Checking the recipe…</source>
        <translation>正在检查配方…</translation>
    </message>
    <message>
        <source>No issues in what was checked. When a build fails, its cause and the fixes for it appear here.</source>
        <translation>已检查的内容没有问题。构建失败时，其原因和修复方法会显示在此处。</translation>
    </message>
    <message>
        <source>No issues. When a build fails, its cause and the fixes for it appear here.</source>
        <translation>没有问题。构建失败时，这里会显示原因和修复方法。</translation>
    </message>
    <message>
        <source>Open, drop or paste a build log to see what went wrong.</source>
        <translation>打开、拖放或粘贴构建日志，查看哪里出了错。</translation>
    </message>
    <message>
        <source>The fix is in the editor, not yet saved. Only a build can prove it.</source>
        <translation>修复已写入编辑器，尚未保存。只有构建才能证实它是否有效。</translation>
    </message>
    <message>
        <source>Save and Build</source>
        <translation>保存并构建</translation>
    </message>
    <message>
        <source>Revert the Edit</source>
        <translation>还原此编辑</translation>
    </message>
    <message>
        <source>The file has changed since the fix, so reverting it would lose your edits.</source>
        <translation>文件在修复后又有更改，还原会丢失你的编辑。</translation>
    </message>
    <message>
        <source>The edit is reverted in the editor, not yet saved.</source>
        <translation>已在编辑器中还原此编辑，尚未保存。</translation>
    </message>
</context>
<context>
    <name>feedbench::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Rendering the variants…</source>
        <translation>正在渲染变体…</translation>
    </message>
    <message>
        <source>Hashing and reading %1…</source>
        <translation>正在读取 %1 并计算哈希…</translation>
    </message>
    <message>
        <source>Fetching %1: %2 of %3</source>
        <translation>正在获取 %1：%2/%3</translation>
    </message>
    <message>
        <source>Fetching %1: %2</source>
        <translation>正在获取 %1：%2</translation>
    </message>
</context>
<context>
    <name>feedbench::JobsView</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Reading the jobs…</source>
        <translation>正在读取作业…</translation>
    </message>
    <message>
        <source>Cause %1</source>
        <translation>原因 %1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Open the log of the first of these jobs, with what to try</source>
        <translation>打开其中第一个作业的日志，并给出建议</translation>
    </message>
    <message>
        <source>Check Out the Branch</source>
        <translation>检出分支</translation>
    </message>
    <message>
        <source>Fetch the branch and open it, so that fixes come as edits</source>
        <translation>获取并打开该分支，使修复以编辑的形式给出</translation>
    </message>
    <message>
        <source>Review the Change</source>
        <translation>审查更改</translation>
    </message>
    <message>
        <source>See what it changes, without checking it out</source>
        <translation>无需检出即可查看更改内容</translation>
    </message>
</context>
<context>
    <name>feedbench::KeysView</name>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Variant keys</source>
        <translation>变体键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Hashed</source>
        <translation>参与哈希</translation>
    </message>
</context>
<context>
    <name>feedbench::LineHistoryController</name>
    <message>
        <source>This line is as it was in the last commit.</source>
        <translation>此行与上次提交时相同。</translation>
    </message>
    <message>
        <source>Revert Hunk</source>
        <translation>还原差异块</translation>
    </message>
    <message>
        <source>Copy Old Text</source>
        <translation>复制原文本</translation>
    </message>
    <message>
        <source>The old text has bytes that are not UTF-8. Revert Hunk in Git &gt; Changes restores them exactly.</source>
        <translation>旧文本含有不是 UTF-8 的字节。在“Git &gt; 更改”中还原差异块可将其原样恢复。</translation>
    </message>
    <message>
        <source>This line is not committed yet.</source>
        <translation>此行尚未提交。</translation>
    </message>
    <message>
        <source>This clone&apos;s history ends here, so the line may be older.</source>
        <translation>此克隆的历史到此为止，因此这一行可能更早就已存在。</translation>
    </message>
    <message>
        <source>Show Commit</source>
        <translation>显示提交</translation>
    </message>
    <message>
        <source>Copy Id</source>
        <translation>复制 ID</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
</context>
<context>
    <name>feedbench::LinePopup</name>
    <message>
        <source>History of this line</source>
        <translation>此行的历史</translation>
    </message>
</context>
<context>
    <name>feedbench::LintController</name>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Turn this check off with a comment in the recipe</source>
        <translation>在配方中添加注释以关闭此项检查</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>快速修复</translation>
    </message>
    <message>
        <source>No issue on this line. F6 goes to the next one.</source>
        <translation>此行没有问题。按 F6 转到下一个问题。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>No fix is proven safe for this text.</source>
        <translation>对此文本没有经证实安全的修复。</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n issue(s) in the editor, not yet saved. Undo takes all of it back.</source>
        <translation>
            <numerusform>已在编辑器中修复 %n 个问题，尚未保存。撤销一次即可全部还原。</numerusform>
        </translation>
    </message>
    <message>
        <source>This build may fail: %1</source>
        <translation>此次构建可能失败：%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未检查：%1</translation>
    </message>
</context>
<context>
    <name>feedbench::LiveSolve</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>已求解：%1。</translation>
    </message>
    <message>
        <source>In conflict: %1.</source>
        <translation>有冲突：%1。</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>未知：%1。</translation>
    </message>
    <message>
        <source>Not yet solved: %1.</source>
        <translation>尚未求解：%1。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Solving… Variants left: %1.</source>
        <translation>正在求解…剩余变体：%1。</translation>
    </message>
    <message>
        <source>Looking for fixes…</source>
        <translation>正在查找修复方法…</translation>
    </message>
</context>
<context>
    <name>feedbench::LogFindBar</name>
    <message>
        <source>Find in log</source>
        <translation>在日志中查找</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Match Case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Show Only Matching Lines</source>
        <translation>仅显示匹配的行</translation>
    </message>
    <message>
        <source>Previous Matching Line</source>
        <translation>上一个匹配行</translation>
    </message>
    <message>
        <source>Next Matching Line</source>
        <translation>下一个匹配行</translation>
    </message>
    <message>
        <source>Invalid expression</source>
        <translation>表达式无效</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 matching</source>
        <translation>%1 行匹配</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>feedbench::LogPane</name>
    <message>
        <source>Stop Reading</source>
        <translation>停止读取</translation>
    </message>
    <message>
        <source>Follow the End</source>
        <translation>跟随末尾</translation>
    </message>
    <message>
        <source>Follow the end of the log (Ctrl+End)</source>
        <translation>跟随日志末尾（Ctrl+End）</translation>
    </message>
    <message>
        <source>Shorten to $PREFIX</source>
        <translation>缩写为 $PREFIX</translation>
    </message>
    <message>
        <source>Show the build&apos;s long paths as $PREFIX, $BUILD_PREFIX and $SRC_DIR</source>
        <translation>将构建中的长路径显示为 $PREFIX、$BUILD_PREFIX 和 $SRC_DIR</translation>
    </message>
    <message>
        <source>Show Command as Table</source>
        <translation>以表格显示命令</translation>
    </message>
    <message>
        <source>Show the command on the current line as a table (Enter)</source>
        <translation>以表格显示当前行的命令（Enter）</translation>
    </message>
    <message>
        <source>Share of the log read</source>
        <translation>日志读取进度</translation>
    </message>
    <message>
        <source>Reading stopped at line %1.</source>
        <translation>读取已在第 %1 行停止。</translation>
    </message>
    <message>
        <source>Read the Rest</source>
        <translation>读取剩余部分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>No log is open.
Start a build to watch its output here, or drop a log file on the window.</source>
        <translation>没有打开的日志。
开始构建即可在此查看其输出，也可以将日志文件拖放到窗口中。</translation>
    </message>
    <message>
        <source>Waiting for output in %1…</source>
        <translation>正在等待 %1 中的输出…</translation>
    </message>
    <message>
        <source>%1 has been removed or renamed.
It will show again if it comes back.</source>
        <translation>%1 已被移除或重命名。
文件恢复后会重新显示。</translation>
    </message>
    <message>
        <source>This file cannot be shown.</source>
        <translation>无法显示此文件。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation>没有匹配的行。</translation>
    </message>
    <message>
        <source>The log is empty so far.</source>
        <translation>日志目前为空。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Copy Line</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Copy Path of the Log</source>
        <translation>复制日志路径</translation>
    </message>
</context>
<context>
    <name>feedbench::LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Show this command as a table</source>
        <translation>以表格显示此命令</translation>
    </message>
</context>
<context>
    <name>feedbench::MachinesDialog</name>
    <message>
        <source>Submit to &amp;Slurm</source>
        <translation>提交到 Slurm(&amp;S)</translation>
    </message>
    <message>
        <source>Build Machines</source>
        <translation>构建机器</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Partition:</source>
        <translation>分区：</translation>
    </message>
    <message>
        <source>Cores:</source>
        <translation>核心数：</translation>
    </message>
    <message>
        <source>Memory:</source>
        <translation>内存：</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>时间限制：</translation>
    </message>
    <message>
        <source>GPUs:</source>
        <translation>GPU 数：</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Other options:</source>
        <translation>其他选项：</translation>
    </message>
    <message>
        <source>As you give it to ssh. Empty for Slurm on this machine.</source>
        <translation>与传给 ssh 的相同。使用本机的 Slurm 时留空。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Connect, and say what is missing there</source>
        <translation>连接并说明那里缺少什么</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Folder there:</source>
        <translation>该处的文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>Machine %1</source>
        <translation>机器 %1</translation>
    </message>
    <message>
        <source>Name a host, or choose Slurm.</source>
        <translation>请指定主机，或选择 Slurm。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>It can build for %1, in %2.</source>
        <translation>它可以在 %2 中为 %1 构建。</translation>
    </message>
    <message>
        <source>Two machines have this name.</source>
        <translation>有两台机器使用此名称。</translation>
    </message>
</context>
<context>
    <name>feedbench::MainWindow</name>
    <message>
        <source>Work on a recipe</source>
        <translation>编辑配方</translation>
    </message>
    <message>
        <source>Find out why a build failed</source>
        <translation>查明构建失败的原因</translation>
    </message>
    <message>
        <source>Review a change</source>
        <translation>审查更改</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>环境检查</translation>
    </message>
    <message>
        <source>A damaged record of a build was set aside, with its log, as %1.</source>
        <translation>一条损坏的构建记录已连同其日志移至 %1。</translation>
    </message>
    <message>
        <source>About Feedbench</source>
        <translation>关于 Feedbench</translation>
    </message>
    <message>
        <source>Feedbench %1

A workbench for conda recipes.
Free software under the BSD 3-Clause licence.</source>
        <translation>Feedbench %1

conda 配方工作台。
以 BSD 3-Clause 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>%1[*] — Feedbench</source>
        <translation>%1[*] — Feedbench</translation>
    </message>
    <message>
        <source>Feedbench[*]</source>
        <translation>Feedbench[*]</translation>
    </message>
</context>
<context>
    <name>feedbench::MaintenanceController</name>
    <message>
        <source>Bumped to %1. The checksums are still the old ones.</source>
        <translation>已升级到 %1。校验和尚未更新。</translation>
    </message>
    <message>
        <source>Fetch Sources</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>The build number is raised in the editor, not yet saved.</source>
        <translation>构建号已在编辑器中增加，尚未保存。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Checksums and patches</source>
        <translation>校验和与补丁</translation>
    </message>
    <message>
        <source>The new URLs give files with the old checksums, so the source is still the old one. Undo the bump, unless you wrote the new checksums yourself.</source>
        <translation>新的 URL 给出的文件仍是旧的校验和，因此源码还是旧的。除非新校验和是您自己填写的，否则请撤销此次版本更新。</translation>
    </message>
    <message>
        <source>A source differs from its checksum in the recipe. Unless you changed its URL, find out why before you trust it.</source>
        <translation>有源码与配方中的校验和不符。除非你更改过它的 URL，否则请先查明原因再信任它。</translation>
    </message>
    <message>
        <source>Write the New Checksums</source>
        <translation>写入新校验和</translation>
    </message>
    <message>
        <source>The new checksums are in the recipe.</source>
        <translation>新的校验和已写入配方。</translation>
    </message>
    <message>
        <source>Removed from the recipe: %1. The files are still there.</source>
        <translation>已从配方中移除：%1。文件仍然保留。</translation>
    </message>
</context>
<context>
    <name>feedbench::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>feedbench::MatrixView</name>
    <message>
        <source>Variants by outputs</source>
        <translation>变体与输出矩阵</translation>
    </message>
    <message>
        <source>Filter by variant, output, file name or &quot;skipped&quot;</source>
        <translation>按变体、输出、文件名或“已跳过”筛选</translation>
    </message>
    <message>
        <source>Build the Selected…</source>
        <translation>构建所选项…</translation>
    </message>
    <message>
        <source>Queue the variants of the selected cells</source>
        <translation>将所选单元格的变体加入队列</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good matrix.</source>
        <translation>配方有错误。这是最近一次有效的矩阵。</translation>
    </message>
    <message>
        <source>%1 of %2 variants</source>
        <translation>%2 个变体中的 %1 个</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Enter goes to line %1</source>
        <translation>按 Enter 转到第 %1 行</translation>
    </message>
</context>
<context>
    <name>feedbench::MigrationsView</name>
    <message>
        <source>Fetch the Latest Pinning</source>
        <translation>获取最新的固定版本</translation>
    </message>
    <message>
        <source>Download conda-forge-pinning from the channel</source>
        <translation>从频道下载 conda-forge-pinning</translation>
    </message>
    <message>
        <source>Solve the Jobs</source>
        <translation>求解这些作业</translation>
    </message>
    <message>
        <source>See whether these jobs solve. This uses the network.</source>
        <translation>查看这些作业是否可解。这会使用网络。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Copy the migration into the feedstock, and raise the build number</source>
        <translation>将迁移复制到 feedstock 中，并增加构建号</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>What a rerender would change</source>
        <translation>重新渲染将带来的更改</translation>
    </message>
    <message>
        <source>The jobs after a rerender</source>
        <translation>重新渲染后的作业</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Rerender…</source>
        <translation>重新渲染…</translation>
    </message>
    <message>
        <source>Have conda-smithy write the files</source>
        <translation>由 conda-smithy 写入文件</translation>
    </message>
    <message>
        <source>conda-forge-pinning is not installed. Fetch it to see a preview.</source>
        <translation>未安装 conda-forge-pinning。获取后即可预览。</translation>
    </message>
    <message>
        <source>No new migration</source>
        <translation>不加入新迁移</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Newer than this pinning</source>
        <translation>比此固定版本更新</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1（已暂停）</translation>
    </message>
    <message>
        <source>Every job solves.</source>
        <translation>所有作业均可解。</translation>
    </message>
    <message>
        <source>A rerender would leave the jobs and pins as they are.</source>
        <translation>重新渲染不会改变作业和固定版本。</translation>
    </message>
    <message>
        <source>Jobs added: %1. Jobs removed: %2. Pins changed: %3.</source>
        <translation>新增作业：%1。移除作业：%2。更改的固定版本：%3。</translation>
    </message>
    <message>
        <source>This is by the downloaded pinning.</source>
        <translation>以上依据已下载的固定版本。</translation>
    </message>
    <message>
        <source>This is by the installed pinning, which may be out of date.</source>
        <translation>以上依据已安装的固定版本，可能已过时。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
</context>
<context>
    <name>feedbench::NewRecipeDialog</name>
    <message>
        <source>Python (noarch, pip)</source>
        <translation>Python（noarch、pip）</translation>
    </message>
    <message>
        <source>Python (compiled)</source>
        <translation>Python（需编译）</translation>
    </message>
    <message>
        <source>A local folder</source>
        <translation>本地文件夹</translation>
    </message>
    <message>
        <source>An archive, at a URL or on this machine</source>
        <translation>位于某 URL 或本机的归档文件</translation>
    </message>
    <message>
        <source>New Recipe</source>
        <translation>新建配方</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Build system:</source>
        <translation>构建系统(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Source:</source>
        <translation>源码(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;URL:</source>
        <translation>&amp;URL：</translation>
    </message>
    <message>
        <source>SHA-&amp;256:</source>
        <translation>SHA-&amp;256：</translation>
    </message>
    <message>
        <source>Source fol&amp;der:</source>
        <translation>源码文件夹(&amp;D)：</translation>
    </message>
    <message>
        <source>Choose the Source Folder</source>
        <translation>选择源码文件夹</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Version:</source>
        <translation>版本(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Provides:</source>
        <translation>提供(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>许可证(&amp;L)：</translation>
    </message>
    <message>
        <source>An SPDX identifier, such as MIT</source>
        <translation>SPDX 标识符，例如 MIT</translation>
    </message>
    <message>
        <source>L&amp;icence file:</source>
        <translation>许可证文件(&amp;I)：</translation>
    </message>
    <message>
        <source>Summar&amp;y:</source>
        <translation>摘要(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;Home page:</source>
        <translation>主页(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Maintainers:</source>
        <translation>维护者(&amp;M)：</translation>
    </message>
    <message>
        <source>GitHub user names</source>
        <translation>GitHub 用户名</translation>
    </message>
    <message>
        <source>&amp;Recipe folder:</source>
        <translation>配方文件夹(&amp;R)：</translation>
    </message>
    <message>
        <source>Choose the Recipe&apos;s Folder</source>
        <translation>选择配方文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>The source has no build files that Feedbench knows.</source>
        <translation>源码中没有 Feedbench 认识的构建文件。</translation>
    </message>
    <message>
        <source>The module that the test imports</source>
        <translation>测试要导入的模块</translation>
    </message>
    <message>
        <source>The program to build, such as //src:tool</source>
        <translation>要构建的程序，例如 //src:tool</translation>
    </message>
    <message>
        <source>A file that is installed, such as bin/tool</source>
        <translation>会被安装的文件，例如 bin/tool</translation>
    </message>
    <message>
        <source>Fetch and Read</source>
        <translation>获取并读取</translation>
    </message>
    <message>
        <source>Filled in from %1.</source>
        <translation>已根据 %1 填写。</translation>
    </message>
    <message>
        <source>Stop Fetching</source>
        <translation>停止获取</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>%1 的预览</translation>
    </message>
</context>
<context>
    <name>feedbench::Opener</name>
    <message>
        <source>Open a Feedstock or a Recipe Folder</source>
        <translation>打开 feedstock 或配方文件夹</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Triage a Log</source>
        <translation>诊断日志</translation>
    </message>
    <message>
        <source>Open a Link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>The address of a pull request, an Actions run or an Azure build:</source>
        <translation>拉取请求、Actions 运行或 Azure 构建的地址：</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>This recipe fails on purpose. Build it to see the cause and apply the fix. That takes seconds, once Python is downloaded.</source>
        <translation>此配方故意构建失败。构建它以查看原因并应用修复。Python 下载完成后只需几秒。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a build log, then paste it here.</source>
        <translation>剪贴板中没有文本。请先复制构建日志，再粘贴到这里。</translation>
    </message>
    <message>
        <source>Pasted log %1</source>
        <translation>粘贴的日志 %1</translation>
    </message>
    <message>
        <source>The recipe is now %1, no longer %2.</source>
        <translation>配方现在是 %1，不再是 %2。</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>This recipe fails on purpose. Build it to see the cause and apply the fix. That takes a minute, and longer the first time, while conda fetches Bazel and a compiler.</source>
        <translation>此配方是故意设计成会失败的。构建它即可查看原因并应用修复。大约需要一分钟；首次构建时 conda 要获取 Bazel 和编译器，耗时会更长。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
</context>
<context>
    <name>feedbench::OutdatedMark</name>
    <message>
        <source>Out of date. Updating…</source>
        <translation>已过期。正在更新…</translation>
    </message>
</context>
<context>
    <name>feedbench::OutputGraphCanvas</name>
    <message>
        <source>Graph of the outputs</source>
        <translation>输出关系图</translation>
    </message>
    <message>
        <source>build</source>
        <translation>build</translation>
    </message>
    <message>
        <source>host</source>
        <translation>host</translation>
    </message>
    <message>
        <source>run</source>
        <translation>run</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>%1, in a cycle</source>
        <translation>%1，处于循环依赖中</translation>
    </message>
</context>
<context>
    <name>feedbench::OutputGraphView</name>
    <message>
        <source>Also draw an edge to an output that is needed through other outputs anyway</source>
        <translation>即使某个输出已通过其他输出被间接依赖，也画出指向它的连线</translation>
    </message>
    <message>
        <source>exact pin</source>
        <translation>精确版本固定</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good graph.</source>
        <translation>配方有错误。这是最近一次有效的关系图。</translation>
    </message>
    <message>
        <source>These outputs need each other in a cycle: %1.</source>
        <translation>以下输出之间存在循环依赖：%1。</translation>
    </message>
    <message>
        <source>This variant does not render; see Issues.</source>
        <translation>此变体无法渲染；请查看“问题”。</translation>
    </message>
    <message>
        <source>This variant builds nothing.</source>
        <translation>此变体不构建任何内容。</translation>
    </message>
    <message>
        <source>Show implied edges (%1)</source>
        <translation>显示隐含的连线（%1）</translation>
    </message>
    <message>
        <source>An arrow leads from an output to one that it needs. Click an output to go to its line.</source>
        <translation>箭头从一个输出指向它所依赖的输出。单击输出可转到其所在行。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 needs no other output.</source>
        <translation>%1 不依赖其他输出。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 依赖 %2。</translation>
    </message>
    <message>
        <source>Needed by %1.</source>
        <translation>被 %1 依赖。</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageDiffModel</name>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>upgraded</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>downgraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>rebuilt</source>
        <translation>重新构建</translation>
    </message>
    <message>
        <source>other channel</source>
        <translation>频道不同</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>关注点</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Sysroot</source>
        <translation>Sysroot</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>ABI library</source>
        <translation>ABI 库</translation>
    </message>
    <message>
        <source>pip or conda</source>
        <translation>pip 或 conda</translation>
    </message>
    <message>
        <source>Channel switch</source>
        <translation>频道切换</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageDiffTable</name>
    <message>
        <source>Package differences</source>
        <translation>软件包差异</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageView</name>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Compare with Another…</source>
        <translation>与另一个比较…</translation>
    </message>
    <message>
        <source>See how another package differs from this one</source>
        <translation>查看另一个软件包与此包的差异</translation>
    </message>
    <message>
        <source>The checks find nothing wrong.</source>
        <translation>检查未发现问题。</translation>
    </message>
    <message>
        <source>and %1 smaller ones</source>
        <translation>以及 %1 个更小的文件</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Constrains</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Run exports</source>
        <translation>运行导出</translation>
    </message>
    <message>
        <source>Linked libraries</source>
        <translation>链接的库</translation>
    </message>
    <message>
        <source>Licence files</source>
        <translation>许可证文件</translation>
    </message>
    <message>
        <source>Files, the largest first</source>
        <translation>文件（从大到小）</translation>
    </message>
</context>
<context>
    <name>feedbench::PackagesView</name>
    <message>
        <source>%1 (pinned by the solve)</source>
        <translation>%1（版本在求解时固定）</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>%1 environment (%2)</source>
        <translation>%1 环境（%2）</translation>
    </message>
    <message>
        <source>%1 environment: unknown</source>
        <translation>%1 环境：未知</translation>
    </message>
    <message>
        <source>%1 environment: conflict</source>
        <translation>%1 环境：冲突</translation>
    </message>
    <message>
        <source>run, final</source>
        <translation>run（最终）</translation>
    </message>
    <message>
        <source>run_constrained, final</source>
        <translation>run_constrained（最终）</translation>
    </message>
    <message>
        <source>%1 (name uncertain)</source>
        <translation>%1（名称不确定）</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
</context>
<context>
    <name>feedbench::PhaseOutline</name>
    <message>
        <source>Build phase</source>
        <translation>构建阶段</translation>
    </message>
    <message>
        <source>Go to a phase of the build</source>
        <translation>转到构建的某个阶段</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Rendering the recipe</source>
        <translation>渲染配方</translation>
    </message>
    <message>
        <source>Creating environments</source>
        <translation>创建环境</translation>
    </message>
    <message>
        <source>Fetching sources</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>Running the build script</source>
        <translation>运行构建脚本</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
</context>
<context>
    <name>feedbench::Picker</name>
    <message>
        <source>(not now)  %1</source>
        <translation>（暂不可用）  %1</translation>
    </message>
</context>
<context>
    <name>feedbench::ProviderView</name>
    <message>
        <source>The file to find</source>
        <translation>要查找的文件</translation>
    </message>
    <message>
        <source>A header, library, program or Python module, such as zlib.h, -lz, cmake or yaml</source>
        <translation>头文件、库、程序或 Python 模块，例如 zlib.h、-lz、cmake 或 yaml</translation>
    </message>
    <message>
        <source>Searches %1 for %2, and confirms each answer in the package&apos;s own files.</source>
        <translation>在 %1 中搜索 %2 的软件包，并用软件包自身的文件证实每个结果。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>feedbench::PullRequestController</name>
    <message>
        <source>Review of #%1</source>
        <translation>审查 #%1</translation>
    </message>
    <message>
        <source>Choose Your Clone of %1, or a Folder to Clone It Into</source>
        <translation>选择您的 %1 克隆，或用于克隆的文件夹</translation>
    </message>
    <message>
        <source>You are on the branch %1.</source>
        <translation>您现在位于分支 %1。</translation>
    </message>
    <message>
        <source>git is fetching the branch…</source>
        <translation>git 正在获取分支…</translation>
    </message>
</context>
<context>
    <name>feedbench::QuickOpen</name>
    <message>
        <source>File name, or name:line</source>
        <translation>文件名，或“文件名:行号”</translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation>匹配的文件</translation>
    </message>
</context>
<context>
    <name>feedbench::ReadingStrip</name>
    <message>
        <source>Stop Diagnosing</source>
        <translation>停止诊断</translation>
    </message>
    <message>
        <source>Diagnosis progress</source>
        <translation>诊断进度</translation>
    </message>
    <message>
        <source>Diagnosing %1</source>
        <translation>正在诊断 %1</translation>
    </message>
</context>
<context>
    <name>feedbench::RebaseView</name>
    <message>
        <source>Settled</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>The text on the left is the file as the patch should leave it</source>
        <translation>左侧文本即打补丁后文件应有的内容</translation>
    </message>
    <message>
        <source>Leave This File Out</source>
        <translation>略去此文件</translation>
    </message>
    <message>
        <source>The patch no longer changes this file</source>
        <translation>补丁不再修改此文件</translation>
    </message>
    <message>
        <source>Accept and Write</source>
        <translation>接受并写入</translation>
    </message>
    <message>
        <source>Write the refreshed patches, and drop those that are upstream</source>
        <translation>写入已更新的补丁，并移除上游已包含的补丁</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Upstream, dropped</source>
        <translation>上游已有，已移除</translation>
    </message>
    <message>
        <source>After the rebase</source>
        <translation>变基之后</translation>
    </message>
    <message>
        <source>Before the rebase</source>
        <translation>变基之前</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Refreshed</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>The recipe has no patches.</source>
        <translation>此配方没有补丁。</translation>
    </message>
    <message>
        <source>Unchanged: %1. Refreshed: %2. Dropped: %3. In conflict: %4.</source>
        <translation>未更改：%1。已更新：%2。已移除：%3。有冲突：%4。</translation>
    </message>
    <message>
        <source>Edit %1 on the left into what the patch should make of it.</source>
        <translation>请在左侧将 %1 改为打补丁后应有的内容。</translation>
    </message>
    <message>
        <source>Patched</source>
        <translation>打补丁后</translation>
    </message>
    <message>
        <source>New source</source>
        <translation>新源码</translation>
    </message>
    <message>
        <source>New patch</source>
        <translation>新补丁</translation>
    </message>
    <message>
        <source>Patch as it was</source>
        <translation>原补丁</translation>
    </message>
    <message>
        <source>The text still has conflict markers.</source>
        <translation>文本中仍有冲突标记。</translation>
    </message>
</context>
<context>
    <name>feedbench::RecipeChooser</name>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>The recipes of this folder</source>
        <translation>此文件夹中的配方</translation>
    </message>
</context>
<context>
    <name>feedbench::Recovery</name>
    <message>
        <source>A damaged copy of unsaved text was set aside as %1.</source>
        <translation>未保存文本的副本已损坏，已移至 %1。</translation>
    </message>
    <message>
        <source>Your unsaved text in %1 is back.</source>
        <translation>已恢复 %1 中未保存的文本。</translation>
    </message>
    <message>
        <source>%1. Its unsaved text is kept for the next start.</source>
        <translation>%1。其中未保存的文本将保留到下次启动。</translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: %1</source>
        <translation>如果程序崩溃，未保存的文本将会丢失：%1</translation>
    </message>
</context>
<context>
    <name>feedbench::RepairController</name>
    <message>
        <source>This recipe has not been repaired.</source>
        <translation>此配方尚未修复过。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>The repair could not be started.</source>
        <translation>无法启动修复。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>feedbench::RepairView</name>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Your files change only after a full build has passed. You may close the window meanwhile.</source>
        <translation>只有完整构建通过后才会改动您的文件。在此期间可以关闭窗口。</translation>
    </message>
    <message>
        <source>The failure that remains: %1</source>
        <translation>仍然存在的失败：%1</translation>
    </message>
    <message>
        <source>Only %1 was built.</source>
        <translation>仅构建了 %1。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Edits that were tried</source>
        <translation>已尝试的修改</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>The edits with which it got furthest</source>
        <translation>进展最大的修改</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End the repair and its build</source>
        <translation>结束修复及其构建</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back all of the repair&apos;s edits</source>
        <translation>撤销修复所做的全部修改</translation>
    </message>
    <message>
        <source>Show the Last Build</source>
        <translation>显示上次构建</translation>
    </message>
    <message>
        <source>Open its log</source>
        <translation>打开其日志</translation>
    </message>
</context>
<context>
    <name>feedbench::ReportView</name>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Read it all again</source>
        <translation>重新读取全部内容</translation>
    </message>
</context>
<context>
    <name>feedbench::RerenderController</name>
    <message>
        <source>Migrations</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Pins and migrations</source>
        <translation>固定版本与迁移</translation>
    </message>
    <message>
        <source>Joined, and the build number is raised in the editor.</source>
        <translation>已加入，构建号已在编辑器中增加。</translation>
    </message>
    <message>
        <source>Joined.</source>
        <translation>已加入。</translation>
    </message>
    <message>
        <source>Rerender next, then commit as “%1”.</source>
        <translation>接下来请重新渲染，然后以“%1”提交。</translation>
    </message>
    <message>
        <source>Rerender…</source>
        <translation>重新渲染…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Rerender</source>
        <translation>重新渲染</translation>
    </message>
    <message>
        <source>Rerender with conda-smithy</source>
        <translation>使用 conda-smithy 重新渲染</translation>
    </message>
    <message>
        <source>conda-smithy reads the saved files. Save your changes first?</source>
        <translation>conda-smithy 读取的是已保存的文件。要先保存更改吗？</translation>
    </message>
</context>
<context>
    <name>feedbench::RerenderView</name>
    <message>
        <source>Rerender</source>
        <translation>重新渲染</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Undo Rerender</source>
        <translation>撤销重新渲染</translation>
    </message>
    <message>
        <source>Global pins:</source>
        <translation>全局版本固定：</translation>
    </message>
    <message>
        <source>Global pins</source>
        <translation>全局版本固定</translation>
    </message>
    <message>
        <source>The latest conda-forge-pinning (downloads it)</source>
        <translation>最新的 conda-forge-pinning（需要下载）</translation>
    </message>
    <message>
        <source>The installed conda-forge-pinning (offline)</source>
        <translation>已安装的 conda-forge-pinning（离线）</translation>
    </message>
    <message>
        <source>What the rerender changed</source>
        <translation>重新渲染带来的更改</translation>
    </message>
    <message>
        <source>conda-smithy&apos;s output</source>
        <translation>conda-smithy 的输出</translation>
    </message>
    <message>
        <source>conda-smithy writes the CI files anew from the saved recipe. It works on a copy, so stopping is safe. Nothing is staged or committed.</source>
        <translation>conda-smithy 会根据已保存的配方重新生成 CI 文件。它在副本上操作，因此可以放心停止。不会暂存或提交任何内容。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Stopped. The feedstock is as it was.</source>
        <translation>已停止。feedstock 保持原样。</translation>
    </message>
    <message>
        <source>conda-smithy is running. A large feedstock takes minutes.</source>
        <translation>conda-smithy 正在运行。大型 feedstock 需要几分钟。</translation>
    </message>
    <message>
        <source>Discarded. The feedstock is as it was.</source>
        <translation>已放弃。feedstock 保持原样。</translation>
    </message>
    <message>
        <source>This rerender loses CI jobs (%1), so their packages would no longer be built.</source>
        <translation>此次重新渲染会丢失 CI 作业（%1），其软件包将不再构建。</translation>
    </message>
    <message>
        <source>No file has been changed yet.</source>
        <translation>尚未更改任何文件。</translation>
    </message>
    <message>
        <source>Apply Anyway</source>
        <translation>仍然应用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>CI jobs were removed (%1).</source>
        <translation>已移除 CI 作业（%1）。</translation>
    </message>
    <message>
        <source>Kept as you changed them meanwhile, and not rerendered: %1.</source>
        <translation>您在此期间修改过，已保留且未重新渲染：%1。</translation>
    </message>
    <message>
        <source>Rerender again to take in your latest changes to %1.</source>
        <translation>请再次重新渲染，以纳入您对 %1 的最新更改。</translation>
    </message>
    <message>
        <source>Add any new files with git add --force, or git may ignore them. %1.</source>
        <translation>请用 git add --force 添加新文件，否则 git 可能会忽略它们。%1。</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>没有文件被更改。</translation>
    </message>
    <message>
        <source>Review and Commit</source>
        <translation>审阅并提交</translation>
    </message>
    <message>
        <source>The rerender is undone.</source>
        <translation>已撤销重新渲染。</translation>
    </message>
    <message>
        <source>Kept as you changed them since: %1.</source>
        <translation>您此后修改过，已保留：%1。</translation>
    </message>
    <message>
        <source>The feedstock is up to date: nothing changed.</source>
        <translation>feedstock 已是最新：没有任何更改。</translation>
    </message>
    <message>
        <source>Files changed (%1)</source>
        <translation>更改的文件（%1）</translation>
    </message>
    <message>
        <source>Rerendered. The changes are on disk, neither staged nor committed.</source>
        <translation>已重新渲染。更改已写入磁盘，尚未暂存或提交。</translation>
    </message>
</context>
<context>
    <name>feedbench::ReviewView</name>
    <message>
        <source>Against the main branch</source>
        <translation>与主分支比较</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy a comment to post. Feedbench posts nothing itself.</source>
        <translation>复制可发布的评论。Feedbench 自身不会发布任何内容。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Compared with `%1`, the merge base with `%2`</source>
        <translation>与 `%1` 比较，即与 `%2` 的合并基点</translation>
    </message>
    <message>
        <source>What the change brings</source>
        <translation>此更改带来的问题</translation>
    </message>
    <message>
        <source>The checks find nothing new.</source>
        <translation>检查未发现新问题。</translation>
    </message>
</context>
<context>
    <name>feedbench::SavePatchDialog</name>
    <message>
        <source>Save as Patch</source>
        <translation>另存为补丁</translation>
    </message>
    <message>
        <source>A new patch</source>
        <translation>新补丁</translation>
    </message>
    <message>
        <source>Amend %1</source>
        <translation>修订 %1</translation>
    </message>
    <message>
        <source>What it does, such as Link against librt</source>
        <translation>补丁的作用，例如 Link against librt</translation>
    </message>
    <message>
        <source>Always; or a condition, such as osx</source>
        <translation>始终适用；或填写条件，例如 osx</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Files:</source>
        <translation>文件：</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>保存到(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Only for:</source>
        <translation>仅用于(&amp;O)：</translation>
    </message>
</context>
<context>
    <name>feedbench::SearchOptions</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
</context>
<context>
    <name>feedbench::SearchView</name>
    <message>
        <source>Find in files</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Matching lines</source>
        <translation>匹配的行</translation>
    </message>
    <message>
        <source>Only the first %L1 lines</source>
        <translation>仅前 %L1 行</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>行数：%L1</translation>
    </message>
</context>
<context>
    <name>feedbench::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translatorcomment>This whole file is model-translated, and no native speaker has checked it.</translatorcomment>
        <translation>%1（由模型翻译）</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>配色(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Font of code:</source>
        <translation>代码字体(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>The language changes at the next start. Findings stay in English.</source>
        <translation>语言将在下次启动时生效。问题描述始终为英文。</translation>
    </message>
    <message>
        <source>Not found on PATH</source>
        <translation>在 PATH 中未找到</translation>
    </message>
    <message>
        <source>Terminal:</source>
        <translation>终端：</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>The desktop&apos;s own</source>
        <translation>桌面默认终端</translation>
    </message>
    <message>
        <source>Work folder:</source>
        <translation>工作文件夹：</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>In your data folder</source>
        <translation>位于你的数据文件夹中</translation>
    </message>
    <message>
        <source>Cache size in GB:</source>
        <translation>缓存大小（GB）：</translation>
    </message>
    <message>
        <source>Bazel remote cache:</source>
        <translation>Bazel 远程缓存：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Address of GitHub:</source>
        <translation>GitHub 地址：</translation>
    </message>
    <message>
        <source>Address of Azure:</source>
        <translation>Azure 地址：</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>feedbench::SidePicker</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Type a path, drop or paste</source>
        <translation>输入路径、拖放或粘贴</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>A package list, a log or a built package…</source>
        <translation>软件包列表、日志或已构建的软件包…</translation>
    </message>
    <message>
        <source>An environment, a feedstock or an output folder…</source>
        <translation>环境、feedstock 或输出文件夹…</translation>
    </message>
    <message>
        <source>The text on the clipboard</source>
        <translation>剪贴板中的文本</translation>
    </message>
    <message>
        <source>Choose a File to Compare</source>
        <translation>选择要比较的文件</translation>
    </message>
    <message>
        <source>Choose a Folder to Compare</source>
        <translation>选择要比较的文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no text</source>
        <translation>剪贴板中没有文本</translation>
    </message>
</context>
<context>
    <name>feedbench::SolveController</name>
    <message>
        <source>Stop Solving</source>
        <translation>停止求解</translation>
    </message>
    <message>
        <source>Find the package that has the missing file. This uses the network.</source>
        <translation>查找含有缺失文件的软件包。这会使用网络。</translation>
    </message>
    <message>
        <source>Asking the Channel…</source>
        <translation>正在查询频道…</translation>
    </message>
    <message>
        <source>Ask the Channel</source>
        <translation>查询频道</translation>
    </message>
    <message>
        <source>This build may fail: %1</source>
        <translation>此次构建可能失败：%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Which Package</source>
        <translation>查找软件包</translation>
    </message>
</context>
<context>
    <name>feedbench::SourceController</name>
    <message>
        <source>Show in Source</source>
        <translation>在源码中显示</translation>
    </message>
    <message>
        <source>Open the file and the line that this error names. The source is fetched if need be.</source>
        <translation>打开此错误指出的文件和行。必要时会获取源码。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>The source as the patches leave it</source>
        <translation>打过补丁后的源码</translation>
    </message>
    <message>
        <source>This is a copy of %1. A build gets your edits once they are a patch.</source>
        <translation>这是 %1 的副本。您的修改生成补丁后才会用于构建。</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>另存为补丁…</translation>
    </message>
    <message>
        <source>Choose a file and Edit This File. Then save your edits as a patch.</source>
        <translation>请选择文件并点击“编辑此文件”，然后将修改另存为补丁。</translation>
    </message>
    <message>
        <source>The source or its patches have changed since they were shown. Reload the source.</source>
        <translation>源码或补丁在显示之后已更改。请重新加载源码。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>The patches and the recipe are saved.</source>
        <translation>补丁和配方已保存。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Rebase</source>
        <translation>变基</translation>
    </message>
    <message>
        <source>The patches on the new source</source>
        <translation>新源码上的补丁</translation>
    </message>
</context>
<context>
    <name>feedbench::SourceView</name>
    <message>
        <source>Find in Files</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Edit This File</source>
        <translation>编辑此文件</translation>
    </message>
    <message>
        <source>Open a copy in the editor, to make a patch from it</source>
        <translation>在编辑器中打开副本，以便生成补丁</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>另存为补丁…</translation>
    </message>
    <message>
        <source>Turn your edits of source files into a patch</source>
        <translation>将您对源文件的修改生成补丁</translation>
    </message>
    <message>
        <source>The files of the source</source>
        <translation>源码中的文件</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Take the source and the patches that the recipe has now</source>
        <translation>使用配方当前的源码和补丁</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Apply this patch earlier</source>
        <translation>提前应用此补丁</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Apply this patch later</source>
        <translation>推后应用此补丁</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take it out of the recipe, with its comment and its file</source>
        <translation>将其连同注释和文件一起从配方中移除</translation>
    </message>
    <message>
        <source>The work folder of the build. Files: %1.</source>
        <translation>构建的工作文件夹。文件：%1。</translation>
    </message>
    <message>
        <source>Files: %1. Patches: %2.</source>
        <translation>文件：%1。补丁：%2。</translation>
    </message>
    <message>
        <source>%1 is no file of this source. The build may make it, or a requirement may bring it.</source>
        <translation>%1 不是此源码中的文件。它可能由构建生成，或来自某个依赖。</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>请选择一个文件。</translation>
    </message>
    <message>
        <source>%1, changed by %2</source>
        <translation>%1，由 %2 修改</translation>
    </message>
    <message>
        <source>No file holds it.</source>
        <translation>没有文件包含该内容。</translation>
    </message>
    <message>
        <source>There are more. Type more of it.</source>
        <translation>还有更多结果。请输入更多内容。</translation>
    </message>
</context>
<context>
    <name>feedbench::SourcesView</name>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Takes them out of the recipe, as one undo step. Their files stay.</source>
        <translation>将它们从配方中移除，可一步撤销。其文件仍会保留。</translation>
    </message>
    <message>
        <source>Sources and patches</source>
        <translation>源码和补丁</translation>
    </message>
    <message>
        <source>Already upstream</source>
        <translation>上游已包含</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Remove the Upstream Patch</source>
        <translation>移除上游已包含的补丁</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Upstream Patch(es)</source>
        <translation>
            <numerusform>移除 %n 个上游已包含的补丁</numerusform>
        </translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>已获取</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>可应用</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>同上</translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es)</source>
        <translation>
            <numerusform>%n 个补丁</numerusform>
        </translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation>模糊匹配</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>应用失败</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Patches of %1, for %2</source>
        <translation>%1 的补丁，适用于 %2</translation>
    </message>
    <message>
        <source>Rebase the Patches</source>
        <translation>变基补丁</translation>
    </message>
    <message>
        <source>What upstream declares differently. Issues has the edits.</source>
        <translation>上游声明的变化。相应的修改见“问题”。</translation>
    </message>
    <message>
        <source>From git</source>
        <translation>来自 git</translation>
    </message>
    <message>
        <source>%1 clean</source>
        <translation>%1 个可直接应用</translation>
    </message>
    <message>
        <source>%1 fuzzy</source>
        <translation>%1 个模糊匹配</translation>
    </message>
    <message>
        <source>%1 failing</source>
        <translation>%1 个应用失败</translation>
    </message>
    <message>
        <source>%1 already upstream</source>
        <translation>%1 个上游已包含</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 个未检查</translation>
    </message>
    <message>
        <source>A source could not be fetched.</source>
        <translation>有源码无法获取。</translation>
    </message>
    <message>
        <source>The recipe has no patches.</source>
        <translation>此配方没有补丁。</translation>
    </message>
    <message>
        <source>Patches: %1.</source>
        <translation>补丁：%1。</translation>
    </message>
</context>
<context>
    <name>feedbench::SplitView</name>
    <message>
        <source>Close the split</source>
        <translation>关闭拆分</translation>
    </message>
</context>
<context>
    <name>feedbench::StatusBar</name>
    <message>
        <source>Build progress</source>
        <translation>构建进度</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>short of memory or disk space</source>
        <translation>内存或磁盘空间不足</translation>
    </message>
    <message>
        <source>%1 more to go</source>
        <translation>还剩 %1 个</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Repository not readable</source>
        <translation>无法读取仓库</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>位于分支 %1</translation>
    </message>
    <message>
        <source>On %1, %2 changed</source>
        <translation>位于分支 %1，%2 个文件有更改</translation>
    </message>
</context>
<context>
    <name>feedbench::ToolInstaller</name>
    <message>
        <source>This recipe needs %1. Feedbench can install it from conda-forge, apart from your own environments.</source>
        <translation>此配方需要 %1。Feedbench 可以从 conda-forge 安装它，不影响您自己的环境。</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation>正在安装 %1…</translation>
    </message>
    <message>
        <source>%1 is installed. You can build now.</source>
        <translation>%1 已安装。现在可以构建了。</translation>
    </message>
</context>
<context>
    <name>feedbench::Treemap</name>
    <message>
        <source>Map of changes in size</source>
        <translation>大小变化图</translation>
    </message>
    <message>
        <source>The list beside the map holds the same entries.</source>
        <translation>图旁的列表包含相同的条目。</translation>
    </message>
    <message>
        <source>Nothing changed in size.</source>
        <translation>大小没有变化。</translation>
    </message>
</context>
<context>
    <name>feedbench::TreemapPane</name>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Back to the folder above (Backspace)</source>
        <translation>返回上一级文件夹（Backspace）</translation>
    </message>
    <message>
        <source>Changes in size</source>
        <translation>大小变化</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>all files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantBox</name>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>No variant</source>
        <translation>无变体</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantFilesDialog</name>
    <message>
        <source>Variant Files</source>
        <translation>变体文件</translation>
    </message>
    <message>
        <source>A later file overrides an earlier one. Files that you add are remembered for %1. Previews, solves and builds all use them.</source>
        <translation>靠后的文件会覆盖靠前的文件。您添加的文件会为 %1 记住。预览、求解和构建都会使用它们。</translation>
    </message>
    <message>
        <source>Variant files</source>
        <translation>变体文件</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add Variant Files</source>
        <translation>添加变体文件</translation>
    </message>
    <message>
        <source>The repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>由您添加</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>配方</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantListModel</name>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>skipped, line %1</source>
        <translation>已跳过，第 %1 行</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Solves</source>
        <translation>可解</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantTable</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantTools</name>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>On CI: %1</source>
        <translation>CI 中：%1</translation>
    </message>
    <message>
        <source>Last build: %1</source>
        <translation>上次构建：%1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Every variant by every output</source>
        <translation>每个变体与每个输出的组合</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantsPane</name>
    <message>
        <source>Filter variants</source>
        <translation>筛选变体</translation>
    </message>
    <message>
        <source>Rendered recipe</source>
        <translation>渲染后的配方</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>渲染结果</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good preview.</source>
        <translation>配方有错误。这是最近一次有效的预览。</translation>
    </message>
    <message>
        <source>The recipe does not render; see Issues.</source>
        <translation>配方无法渲染；请查看“问题”。</translation>
    </message>
    <message>
        <source>This recipe gets conda-forge&apos;s pinning.</source>
        <translation>此配方使用 conda-forge 的固定版本。</translation>
    </message>
    <message>
        <source>This recipe needs conda-forge&apos;s pinning, which is not installed.</source>
        <translation>此配方需要 conda-forge 的固定版本，但尚未安装。</translation>
    </message>
</context>
<context>
    <name>feedbench::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>初次使用？</translation>
    </message>
    <message>
        <source>Edit, preview, build and repair conda recipes.</source>
        <translation>编辑、预览、构建和修复 conda 配方。</translation>
    </message>
    <message>
        <source>You can also drop a feedstock, a log or an environment on this window.</source>
        <translation>也可以将 feedstock、日志或环境拖放到此窗口中。</translation>
    </message>
</context>
<context>
    <name>feedbench::WhatIfField</name>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>What if key=value…</source>
        <translation>假设 key=value…</translation>
    </message>
    <message>
        <source>Variant values to try, such as python=3.13. No file changes. Down lists the keys.</source>
        <translation>要尝试的变体值，例如 python=3.13。不会更改任何文件。按向下键可列出所有键。</translation>
    </message>
</context>
<context>
    <name>feedbench::Workbench</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Issues (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Show these panes</source>
        <translation>显示这些窗格</translation>
    </message>
    <message>
        <source>Fold these panes away</source>
        <translation>收起这些窗格</translation>
    </message>
</context>
</TS>
