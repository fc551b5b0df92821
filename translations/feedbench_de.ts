<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>G&amp;it</source>
        <translation>G&amp;it</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Feedbench</source>
        <translation>Über &amp;Feedbench</translation>
    </message>
    <message>
        <source>&amp;New Recipe…</source>
        <translation>&amp;Neues Rezept…</translation>
    </message>
    <message>
        <source>Start a recipe for a Python, CMake or Bazel project</source>
        <translation>Ein Rezept für ein Python-, CMake- oder Bazel-Projekt anlegen</translation>
    </message>
    <message>
        <source>&amp;Open a Feedstock…</source>
        <translation>&amp;Feedstock öffnen…</translation>
    </message>
    <message>
        <source>Edit a recipe and see all its variants as you type</source>
        <translation>Ein Rezept bearbeiten und beim Tippen alle Varianten sehen</translation>
    </message>
    <message>
        <source>Open a &amp;File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Triage a Log…</source>
        <translation>&amp;Log analysieren…</translation>
    </message>
    <message>
        <source>Learn what broke a build, why, and what to do about it</source>
        <translation>Erfahren, woran ein Build scheiterte, warum und was zu tun ist</translation>
    </message>
    <message>
        <source>Triage a &amp;Pasted Log</source>
        <translation>&amp;Kopiertes Log analysieren</translation>
    </message>
    <message>
        <source>The same, for the text on the clipboard</source>
        <translation>Dasselbe für den Text in der Zwischenablage</translation>
    </message>
    <message>
        <source>Open &amp;a Link…</source>
        <translation>L&amp;ink öffnen…</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>See how environments, variants, packages or builds differ</source>
        <translation>Unterschiede zwischen Umgebungen, Varianten, Paketen oder Builds sehen</translation>
    </message>
    <message>
        <source>Examine an En&amp;vironment…</source>
        <translation>&amp;Umgebung prüfen…</translation>
    </message>
    <message>
        <source>Find broken dependencies, libraries and CUDA tools</source>
        <translation>Defekte Abhängigkeiten, Bibliotheken und CUDA-Tools finden</translation>
    </message>
    <message>
        <source>A small Bazel recipe that really fails: build it, then fix it</source>
        <translation>Ein kleines Bazel-Rezept, das wirklich fehlschlägt: bauen, dann reparieren</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>New F&amp;ile…</source>
        <translation>Datei anle&amp;gen…</translation>
    </message>
    <message>
        <source>See a pull request&apos;s failed jobs, check it out and review it</source>
        <translation>Fehlgeschlagene Jobs eines Pull Requests sehen, ihn auschecken und bewerten</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>Close Feedstoc&amp;k</source>
        <translation>Feedstock s&amp;chließen</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>Wort &amp;vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>Sc&amp;hnellkorrektur…</translation>
    </message>
    <message>
        <source>Fix or ignore the issue at the cursor</source>
        <translation>Das Problem am Cursor beheben oder ignorieren</translation>
    </message>
    <message>
        <source>Apply &amp;Safe Fixes</source>
        <translation>Sichere K&amp;orrekturen anwenden</translation>
    </message>
    <message>
        <source>Make every fix that leaves the packages as they are</source>
        <translation>Alle Korrekturen anwenden, die die Pakete nicht verändern</translation>
    </message>
    <message>
        <source>C&amp;ommand Palette…</source>
        <translation>Be&amp;fehlspalette…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>&amp;Varianten</translation>
    </message>
    <message>
        <source>&amp;Issues</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Builds</source>
        <translation>&amp;Builds</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>E&amp;xplain This Line</source>
        <translation>Diese &amp;Zeile erklären</translation>
    </message>
    <message>
        <source>Fol&amp;ding</source>
        <translation>Fal&amp;tung</translation>
    </message>
    <message>
        <source>Go to F&amp;ile…</source>
        <translation>Gehe zu D&amp;atei…</translation>
    </message>
    <message>
        <source>Fo&amp;rm</source>
        <translation>F&amp;ormular</translation>
    </message>
    <message>
        <source>Edit the recipe in a form beside its text</source>
        <translation>Das Rezept in einem Formular neben dem Text bearbeiten</translation>
    </message>
    <message>
        <source>Output &amp;Graph</source>
        <translation>Output-&amp;Graph</translation>
    </message>
    <message>
        <source>See how the outputs depend on each other</source>
        <translation>Sehen, wie die Outputs voneinander abhängen</translation>
    </message>
    <message>
        <source>&amp;Matrix</source>
        <translation>&amp;Matrix</translation>
    </message>
    <message>
        <source>See every variant by every output, with file names and skips</source>
        <translation>Alle Varianten und Outputs sehen, mit Dateinamen und Skips</translation>
    </message>
    <message>
        <source>Impac&amp;t</source>
        <translation>&amp;Auswirkung</translation>
    </message>
    <message>
        <source>See what your edits change against a revision, or what another variant value would</source>
        <translation>Sehen, was Ihre Änderungen gegenüber einer Revision bewirken oder was ein anderer Variantenwert bewirken würde</translation>
    </message>
    <message>
        <source>Preview on &amp;conda-forge-pinning</source>
        <translation>Vorschau mit &amp;conda-forge-pinning</translation>
    </message>
    <message>
        <source>Lay a recipe that has no .ci_support over the installed conda-forge-pinning</source>
        <translation>Ein Rezept ohne .ci_support mit dem installierten conda-forge-pinning rendern</translation>
    </message>
    <message>
        <source>Show &amp;Hints</source>
        <translation>&amp;Hinweise anzeigen</translation>
    </message>
    <message>
        <source>List and underline matters of style too</source>
        <translation>Auch Stilfragen auflisten und unterstreichen</translation>
    </message>
    <message>
        <source>&amp;Next Issue</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Previous Issue</source>
        <translation>Vo&amp;rheriges Problem</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Einklappen</translation>
    </message>
    <message>
        <source>Revie&amp;w the Change</source>
        <translation>Änderung be&amp;werten</translation>
    </message>
    <message>
        <source>See what this branch changes for those who install the packages</source>
        <translation>Sehen, was dieser Branch für alle ändert, die die Pakete installieren</translation>
    </message>
    <message>
        <source>Find in F&amp;iles…</source>
        <translation>In &amp;Dateien suchen…</translation>
    </message>
    <message>
        <source>Move &amp;Lines Up</source>
        <translation>&amp;Zeilen nach oben</translation>
    </message>
    <message>
        <source>Move Lines &amp;Down</source>
        <translation>Zei&amp;len nach unten</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>Te&amp;ilen</translation>
    </message>
    <message>
        <source>Keep this file in view beside the other tabs</source>
        <translation>Diese Datei neben den anderen Tabs im Blick behalten</translation>
    </message>
    <message>
        <source>Diffs Side b&amp;y Side</source>
        <translation>Diffs &amp;nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>Ve&amp;rgrößerung</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>&amp;Reset the Zoom</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Ausklappen</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>Alle e&amp;inklappen</translation>
    </message>
    <message>
        <source>Unfold A&amp;ll</source>
        <translation>Alle a&amp;usklappen</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Gehe zu &amp;Definition</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>Gehe zu &amp;Symbol…</translation>
    </message>
    <message>
        <source>Show the file&apos;s outline: sections, outputs and functions</source>
        <translation>Die Gliederung der Datei zeigen: Abschnitte, Outputs und Funktionen</translation>
    </message>
    <message>
        <source>Ans&amp;wer</source>
        <translation>Ant&amp;wort</translation>
    </message>
    <message>
        <source>Show why the build failed, and what to try</source>
        <translation>Zeigen, warum der Build fehlschlug und was zu versuchen ist</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Bump the Version…</source>
        <translation>&amp;Version anheben…</translation>
    </message>
    <message>
        <source>Set a new version and reset the build number</source>
        <translation>Eine neue Version setzen und die Build-Nummer zurücksetzen</translation>
    </message>
    <message>
        <source>Raise the Build &amp;Number</source>
        <translation>&amp;Build-Nummer erhöhen</translation>
    </message>
    <message>
        <source>Publish the same version again</source>
        <translation>Dieselbe Version erneut veröffentlichen</translation>
    </message>
    <message>
        <source>&amp;Fetch and Hash Sources</source>
        <translation>&amp;Quellen laden und hashen</translation>
    </message>
    <message>
        <source>Download the sources and compare their checksums</source>
        <translation>Die Quellen herunterladen und ihre Prüfsummen vergleichen</translation>
    </message>
    <message>
        <source>Show the S&amp;ource</source>
        <translation>Quelltext an&amp;zeigen</translation>
    </message>
    <message>
        <source>Fetch the source, and browse it as the patches leave it</source>
        <translation>Die Quelle laden und so durchsehen, wie die Patches sie hinterlassen</translation>
    </message>
    <message>
        <source>Save &amp;as Patch…</source>
        <translation>&amp;Als Patch speichern…</translation>
    </message>
    <message>
        <source>Turn your edits of source files into a patch</source>
        <translation>Aus Ihren Änderungen an Quelldateien einen Patch machen</translation>
    </message>
    <message>
        <source>Check &amp;Patches</source>
        <translation>&amp;Patches prüfen</translation>
    </message>
    <message>
        <source>Download the patched sources and try each variant&apos;s patches</source>
        <translation>Die zu patchenden Quellen herunterladen und die Patches jeder Variante testen</translation>
    </message>
    <message>
        <source>R&amp;ebase the Patches</source>
        <translation>Patches r&amp;ebasen</translation>
    </message>
    <message>
        <source>Merge the patches with the new source, and settle any conflicts</source>
        <translation>Die Patches mit der neuen Quelle zusammenführen und Konflikte lösen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Auf&amp;lösen</translation>
    </message>
    <message>
        <source>Ask the channels whether every environment solves, and show the final dependencies</source>
        <translation>Die Kanäle fragen, ob sich jede Umgebung auflösen lässt, und die endgültigen Abhängigkeiten zeigen</translation>
    </message>
    <message>
        <source>Solve &amp;While Typing</source>
        <translation>Beim &amp;Tippen auflösen</translation>
    </message>
    <message>
        <source>Solve after each pause in typing. This uses the network.</source>
        <translation>Nach jeder Tipppause auflösen. Das nutzt das Netzwerk.</translation>
    </message>
    <message>
        <source>Which Package &amp;Has a File…</source>
        <translation>&amp;Welches Paket enthält eine Datei…</translation>
    </message>
    <message>
        <source>Find the package for a header, a library, a program or a module</source>
        <translation>Das Paket zu einem Header, einer Bibliothek, einem Programm oder einem Modul finden</translation>
    </message>
    <message>
        <source>&amp;Variant Files…</source>
        <translation>Varianten&amp;dateien…</translation>
    </message>
    <message>
        <source>See the variant files that apply, and add others</source>
        <translation>Die geltenden Variantendateien ansehen und weitere hinzufügen</translation>
    </message>
    <message>
        <source>Pins and &amp;Migrations</source>
        <translation>Pins und &amp;Migrationen</translation>
    </message>
    <message>
        <source>Preview a rerender, see where each pin comes from, and join a migration</source>
        <translation>Das Rerendern vorab ansehen, die Herkunft jedes Pins sehen und einer Migration beitreten</translation>
    </message>
    <message>
        <source>&amp;Rerender…</source>
        <translation>&amp;Rerendern…</translation>
    </message>
    <message>
        <source>Run conda-smithy, and see the jobs and pins that change</source>
        <translation>conda-smithy ausführen und sehen, welche Jobs und Pins sich ändern</translation>
    </message>
    <message>
        <source>&amp;Convert to recipe.yaml…</source>
        <translation>In recipe.yaml &amp;umwandeln…</translation>
    </message>
    <message>
        <source>See this meta.yaml as a recipe.yaml, with proof that the packages stay the same</source>
        <translation>Diese meta.yaml als recipe.yaml ansehen, mit dem Nachweis, dass die Pakete gleich bleiben</translation>
    </message>
    <message>
        <source>Save all files and build the chosen variant</source>
        <translation>Alle Dateien speichern und die gewählte Variante bauen</translation>
    </message>
    <message>
        <source>Build &amp;Variants…</source>
        <translation>&amp;Varianten bauen…</translation>
    </message>
    <message>
        <source>Queue several variants, here or in Docker, and set the limits of builds</source>
        <translation>Mehrere Varianten einreihen, hier oder in Docker, und Limits für Builds setzen</translation>
    </message>
    <message>
        <source>Build &amp;Machines…</source>
        <translation>Build-&amp;Maschinen…</translation>
    </message>
    <message>
        <source>Add a server or a Slurm cluster</source>
        <translation>Einen Server oder einen Slurm-Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;pair</source>
        <translation>Re&amp;parieren</translation>
    </message>
    <message>
        <source>Save all files, and try edits on a copy until the chosen variant builds</source>
        <translation>Alle Dateien speichern und an einer Kopie Änderungen erproben, bis die gewählte Variante baut</translation>
    </message>
    <message>
        <source>Show the &amp;Last Repair</source>
        <translation>&amp;Letzte Reparatur zeigen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>End the running build and everything that it started</source>
        <translation>Den laufenden Build samt allem beenden, was er gestartet hat</translation>
    </message>
    <message>
        <source>&amp;Re-run Script</source>
        <translation>S&amp;kript wiederholen</translation>
    </message>
    <message>
        <source>Save all files and run only the build script, in the failed build&apos;s work folder</source>
        <translation>Alle Dateien speichern und nur das Build-Skript ausführen, im Arbeitsordner des fehlgeschlagenen Builds</translation>
    </message>
    <message>
        <source>Re-run &amp;Tests</source>
        <translation>&amp;Tests wiederholen</translation>
    </message>
    <message>
        <source>Test the build&apos;s packages again, without building them</source>
        <translation>Die Pakete des Builds erneut testen, ohne sie zu bauen</translation>
    </message>
    <message>
        <source>Open T&amp;erminal</source>
        <translation>T&amp;erminal öffnen</translation>
    </message>
    <message>
        <source>Open a shell in the failed build&apos;s work folder and environments</source>
        <translation>Eine Shell im Arbeitsordner und in den Umgebungen des fehlgeschlagenen Builds öffnen</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>Än&amp;derungen</translation>
    </message>
    <message>
        <source>Review, stage and commit what you changed</source>
        <translation>Ihre Änderungen durchsehen, stagen und committen</translation>
    </message>
    <message>
        <source>&amp;Stage All</source>
        <translation>Alles &amp;stagen</translation>
    </message>
    <message>
        <source>Save all files, and stage every change in the feedstock</source>
        <translation>Alle Dateien speichern und jede Änderung im Feedstock stagen</translation>
    </message>
    <message>
        <source>&amp;Commit</source>
        <translation>&amp;Committen</translation>
    </message>
    <message>
        <source>Commit what is staged</source>
        <translation>Die gestagten Änderungen committen</translation>
    </message>
    <message>
        <source>&amp;Push…</source>
        <translation>&amp;Pushen…</translation>
    </message>
    <message>
        <source>Send the branch&apos;s commits, through your own git</source>
        <translation>Die Commits des Branches mit Ihrem eigenen git senden</translation>
    </message>
    <message>
        <source>&amp;New Branch…</source>
        <translation>&amp;Neuer Branch…</translation>
    </message>
    <message>
        <source>Show &amp;Old Text</source>
        <translation>&amp;Alten Text anzeigen</translation>
    </message>
    <message>
        <source>See what the last commit has in place of the changed lines at the cursor</source>
        <translation>Sehen, was im letzten Commit anstelle der geänderten Zeilen am Cursor steht</translation>
    </message>
    <message>
        <source>&amp;Revert Hunk</source>
        <translation>Hunk &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Put the last commit&apos;s text in place of the changed lines at the cursor</source>
        <translation>Die geänderten Zeilen am Cursor durch den Text des letzten Commits ersetzen</translation>
    </message>
    <message>
        <source>&amp;Blame This Line</source>
        <translation>&amp;Blame für diese Zeile</translation>
    </message>
    <message>
        <source>See the commit that last changed this line</source>
        <translation>Den Commit sehen, der diese Zeile zuletzt geändert hat</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Short guides, one for each task</source>
        <translation>Kurze Anleitungen, eine je Aufgabe (englisch)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Try the &amp;Python Example</source>
        <translation>&amp;Python-Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>A small recipe that lacks a dependency, repaired in seconds</source>
        <translation>Ein kleines Rezept, dem eine Abhängigkeit fehlt, in Sekunden repariert</translation>
    </message>
    <message>
        <source>Try the &amp;Bazel Example</source>
        <translation>&amp;Bazel-Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>Zeile:</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Cause unknown: the log seems to be cut above it.</source>
        <translation>Ursache unbekannt: Das Log scheint erst danach zu beginnen.</translation>
    </message>
    <message>
        <source>Sure: a known message stands right at the failure.</source>
        <translation>Sicher: Direkt beim Fehlschlag steht eine bekannte Meldung.</translation>
    </message>
    <message>
        <source>This is what failed. The log does not show why.</source>
        <translation>Das ist fehlgeschlagen. Warum, zeigt das Log nicht.</translation>
    </message>
    <message>
        <source>Cause unknown: no rule explains this failure.</source>
        <translation>Ursache unbekannt: Keine Regel erklärt diesen Fehlschlag.</translation>
    </message>
    <message>
        <source>Likely: the message is known, but the log does not prove that it ended the build.</source>
        <translation>Wahrscheinlich: Die Meldung ist bekannt, aber das Log belegt nicht, dass sie den Build beendet hat.</translation>
    </message>
</context>
<context>
    <name>ArchiveReport</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1, executable</source>
        <translation>%1, ausführbar</translation>
    </message>
</context>
<context>
    <name>Assist</name>
    <message>
        <source>A value of `%1`.</source>
        <translation>Ein Wert von `%1`.</translation>
    </message>
    <message>
        <source>In the local package cache.</source>
        <translation>Im lokalen Paket-Cache.</translation>
    </message>
    <message>
        <source>Newest in the local cache: %1</source>
        <translation>Neueste im lokalen Cache: %1</translation>
    </message>
    <message>
        <source>Required elsewhere in this recipe.</source>
        <translation>Wird an anderer Stelle dieses Rezepts benötigt.</translation>
    </message>
    <message>
        <source>An argument of `%1`, by default `%2`.</source>
        <translation>Ein Argument von `%1`, standardmäßig `%2`.</translation>
    </message>
    <message>
        <source>Variant key: `%1` (%2)</source>
        <translation>Variantenschlüssel: `%1` (%2)</translation>
    </message>
    <message>
        <source>An output of this recipe.</source>
        <translation>Ein Output dieses Rezepts.</translation>
    </message>
</context>
<context>
    <name>Bump</name>
    <message>
        <source>Line %1 has a %2 that may not be this package&apos;s version, so it stays.</source>
        <translation>Zeile %1 enthält %2, was womöglich nicht die Version dieses Pakets ist, und bleibt daher.</translation>
    </message>
    <message>
        <source>The build number on line %1 is computed, so reset it by hand.</source>
        <translation>Die Build-Nummer in Zeile %1 wird berechnet; setzen Sie sie von Hand zurück.</translation>
    </message>
    <message>
        <source>%1 stays at %2, but shares the build number that is reset. Give it its own, above %3.</source>
        <translation>%1 bleibt bei %2, teilt aber die zurückgesetzte Build-Nummer. Geben Sie ihm eine eigene, größer als %3.</translation>
    </message>
    <message>
        <source>%1 has a version of its own, and stays at %2.</source>
        <translation>%1 hat eine eigene Version und bleibt bei %2.</translation>
    </message>
    <message>
        <source>The recipe makes %1 of that.</source>
        <translation>Das Rezept macht daraus %1.</translation>
    </message>
    <message>
        <source>Sources from git are left alone: check their revisions.</source>
        <translation>Quellen aus git bleiben unverändert: Prüfen Sie ihre Revisionen.</translation>
    </message>
</context>
<context>
    <name>ChannelWording</name>
    <message>
        <source>Fetching %1: %2 of %3</source>
        <translation>%1 wird geladen: %2 von %3</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>Not reached: %1.</source>
        <translation>Nicht erreicht: %1.</translation>
    </message>
    <message>
        <source>The channel data is %1 days old.</source>
        <translation>Die Kanaldaten sind %1 Tage alt.</translation>
    </message>
    <message>
        <source>The channel data is %1 hours old.</source>
        <translation>Die Kanaldaten sind %1 Stunden alt.</translation>
    </message>
    <message>
        <source>The channel data is %1 minutes old.</source>
        <translation>Die Kanaldaten sind %1 Minuten alt.</translation>
    </message>
    <message>
        <source>The channel data is up to date.</source>
        <translation>Die Kanaldaten sind aktuell.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>%1 (on)</source>
        <translation>%1 (an)</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>%1 (Bazel action)</source>
        <translation>%1 (Bazel-Aktion)</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>Someone Else&apos;s Code</source>
        <translation>Fremder Code</translation>
    </message>
    <message>
        <source>Run the code of pull request #%1, at commit %2?</source>
        <translation>Den Code von Pull Request #%1 beim Commit %2 ausführen?</translation>
    </message>
    <message>
        <source>It gets none of your tokens and no shared cache. But it runs as you, so it can read and change your files. Read the change first.</source>
        <translation>Er bekommt keines Ihrer Tokens und keinen gemeinsamen Cache. Er läuft aber mit Ihren Rechten und kann Ihre Dateien lesen und ändern. Lesen Sie zuerst die Änderung.</translation>
    </message>
    <message>
        <source>&amp;Run It</source>
        <translation>&amp;Ausführen</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>The new recipe does not render yet.</source>
        <translation>Das neue Rezept lässt sich noch nicht rendern.</translation>
    </message>
    <message>
        <source>Every variant is skipped, so nothing was compared.</source>
        <translation>Jede Variante wird übersprungen, daher wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>The two recipes differ.</source>
        <translation>Die beiden Rezepte unterscheiden sich.</translation>
    </message>
    <message>
        <source>Both recipes give the same packages with the same requirements.</source>
        <translation>Beide Rezepte ergeben dieselben Pakete mit denselben Abhängigkeiten.</translation>
    </message>
    <message>
        <source>Variants compared: %1. Packages: %2.</source>
        <translation>Verglichene Varianten: %1. Pakete: %2.</translation>
    </message>
    <message>
        <source>Not compared, since meta.yaml does not render there: %1.</source>
        <translation>Nicht verglichen, da sich meta.yaml dort nicht rendern lässt: %1.</translation>
    </message>
    <message>
        <source>The hashes in the file names change, and only a build shows that the files stay the same.</source>
        <translation>Die Hashes in den Dateinamen ändern sich, und erst ein Build zeigt, dass die Dateien gleich bleiben.</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Channels and settings</source>
        <translation>Kanäle und Einstellungen</translation>
    </message>
    <message>
        <source>Variant keys</source>
        <translation>Variantenschlüssel</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Log line</source>
        <translation>Logzeile</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>reordered</source>
        <translation>umsortiert</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>weggefallen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>rendered</source>
        <translation>gerendert</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>FeedstockFilesModel</name>
    <message>
        <source>Holds changed files</source>
        <translation>Enthält geänderte Dateien</translation>
    </message>
    <message>
        <source>New since the last commit</source>
        <translation>Neu seit dem letzten Commit</translation>
    </message>
    <message>
        <source>Has a merge conflict</source>
        <translation>Hat einen Merge-Konflikt</translation>
    </message>
    <message>
        <source>Changed since the last commit</source>
        <translation>Seit dem letzten Commit geändert</translation>
    </message>
</context>
<context>
    <name>FieldCheck</name>
    <message>
        <source>Write plain text on one line, without {{, {% or {#.</source>
        <translation>Schreiben Sie einfachen Text in einer Zeile, ohne {{, {% oder {#.</translation>
    </message>
    <message>
        <source>conda-build would take brackets after a # for a selector. Use parentheses.</source>
        <translation>conda-build hielte eckige Klammern nach einem # für einen Selektor. Verwenden Sie runde.</translation>
    </message>
    <message>
        <source>Give the address of the source archive, starting with https://.</source>
        <translation>Geben Sie die Adresse des Quellarchivs an, beginnend mit https://.</translation>
    </message>
    <message>
        <source>Give the archive&apos;s SHA-256, 64 hexadecimal digits, or fetch it.</source>
        <translation>Geben Sie den SHA-256 des Archivs an (64 Hexadezimalziffern) oder laden Sie es.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the source.</source>
        <translation>Wählen Sie den Ordner mit den Quellen.</translation>
    </message>
    <message>
        <source>Give a name of lower-case letters, digits, dots, dashes and underscores.</source>
        <translation>Geben Sie einen Namen aus Kleinbuchstaben, Ziffern, Punkten, Binde- und Unterstrichen an.</translation>
    </message>
    <message>
        <source>Give a version such as 1.2.0, without dashes or a leading v.</source>
        <translation>Geben Sie eine Version wie 1.2.0 an, ohne Bindestriche oder führendes v.</translation>
    </message>
    <message>
        <source>Give the licence&apos;s SPDX identifier, such as MIT or Apache-2.0.</source>
        <translation>Geben Sie die SPDX-Kennung der Lizenz an, etwa MIT oder Apache-2.0.</translation>
    </message>
    <message>
        <source>Say in a line what the package is.</source>
        <translation>Beschreiben Sie das Paket in einer Zeile.</translation>
    </message>
    <message>
        <source>Give the project&apos;s home page, starting with https://.</source>
        <translation>Geben Sie die Homepage des Projekts an, beginnend mit https://.</translation>
    </message>
    <message>
        <source>Give the maintainers&apos; GitHub user names, with commas between them.</source>
        <translation>Geben Sie die GitHub-Namen der Maintainer an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Give a module that the test can import, such as my_package.</source>
        <translation>Geben Sie ein Modul an, das der Test importieren kann, etwa my_package.</translation>
    </message>
    <message>
        <source>Give a file that the build installs, such as bin/tool or lib/libtool${SHLIB_EXT}.</source>
        <translation>Geben Sie eine Datei an, die der Build installiert, etwa bin/tool oder lib/libtool${SHLIB_EXT}.</translation>
    </message>
    <message>
        <source>Give the label of a program, such as //src:tool.</source>
        <translation>Geben Sie das Label eines Programms an, etwa //src:tool.</translation>
    </message>
    <message>
        <source>Give the licence file&apos;s path inside the source, such as LICENSE.</source>
        <translation>Geben Sie den Pfad der Lizenzdatei in den Quellen an, etwa LICENSE.</translation>
    </message>
    <message>
        <source>The source folder has no file %1, so the build would fail.</source>
        <translation>Im Quellordner fehlt die Datei %1, der Build würde also fehlschlagen.</translation>
    </message>
    <message>
        <source>Give the full path of a folder for the recipe.</source>
        <translation>Geben Sie den vollständigen Pfad eines Ordners für das Rezept an.</translation>
    </message>
    <message>
        <source>%1 is a file. Choose a folder.</source>
        <translation>%1 ist eine Datei. Wählen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds a recipe already. Choose another folder.</source>
        <translation>%1 enthält schon ein Rezept. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder.</source>
        <translation>%1 existiert schon. Wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>FileNotes</name>
    <message>
        <source>%1 has no value in this variant</source>
        <translation>%1 hat in dieser Variante keinen Wert</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>This line applies to no variant.</source>
        <translation>Diese Zeile gilt für keine Variante.</translation>
    </message>
    <message>
        <source>This line applies to every variant.</source>
        <translation>Diese Zeile gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>This line applies to %1 of %2 variants: %3.</source>
        <translation>Diese Zeile gilt für %1 von %2 Varianten: %3.</translation>
    </message>
    <message>
        <source>It is left out of %1.</source>
        <translation>In %1 entfällt sie.</translation>
    </message>
</context>
<context>
    <name>FixVerdict</name>
    <message>
        <source>The fix did not help: “%1” remains.</source>
        <translation>Die Korrektur hat nicht geholfen: „%1“ besteht weiter.</translation>
    </message>
    <message>
        <source>The fix worked: “%1” is gone.</source>
        <translation>Die Korrektur hat gewirkt: „%1“ ist behoben.</translation>
    </message>
    <message>
        <source>The fix is unproven: the rebuild ended before it could test “%1”.</source>
        <translation>Die Korrektur ist unbestätigt: Der neue Build endete, bevor er „%1“ prüfen konnte.</translation>
    </message>
    <message>
        <source>“%1” gave way to another issue: “%2”.</source>
        <translation>Auf „%1“ folgt nun ein anderes Problem: „%2“.</translation>
    </message>
    <message>
        <source>Provisional, until a full build confirms it. %1</source>
        <translation>Vorläufig, bis ein vollständiger Build es bestätigt. %1</translation>
    </message>
</context>
<context>
    <name>FormEdits</name>
    <message>
        <source>The way this is written, it can be changed only in the text.</source>
        <translation>In dieser Schreibweise lässt sich das nur im Text ändern.</translation>
    </message>
    <message>
        <source>That would break the recipe: %1</source>
        <translation>Das würde das Rezept beschädigen: %1</translation>
    </message>
    <message>
        <source>The Jinja tag is not closed yet.</source>
        <translation>Das Jinja-Tag ist noch nicht geschlossen.</translation>
    </message>
    <message>
        <source>conda-build would take the # for the start of a selector, even inside quotes.</source>
        <translation>conda-build hielte das # für den Anfang eines Selektors, auch in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A selector cannot hold brackets or a #.</source>
        <translation>Ein Selektor darf weder eckige Klammern noch # enthalten.</translation>
    </message>
    <message>
        <source>That is not a condition: %1</source>
        <translation>Das ist keine Bedingung: %1</translation>
    </message>
    <message>
        <source>A variable&apos;s value cannot hold Jinja tags; write the expression in the text.</source>
        <translation>Der Wert einer Variablen darf keine Jinja-Tags enthalten; schreiben Sie den Ausdruck in den Text.</translation>
    </message>
    <message>
        <source>This needs quotes on line %1, where the variable is used.</source>
        <translation>Dafür braucht Zeile %1, in der die Variable verwendet wird, Anführungszeichen.</translation>
    </message>
    <message>
        <source>Type what to add first.</source>
        <translation>Geben Sie zuerst ein, was hinzukommen soll.</translation>
    </message>
    <message>
        <source>That is in the list already.</source>
        <translation>Das steht schon in der Liste.</translation>
    </message>
    <message>
        <source>It cannot go further within its list or its condition.</source>
        <translation>Der Eintrag lässt sich in seiner Liste oder Bedingung nicht weiter verschieben.</translation>
    </message>
</context>
<context>
    <name>ImpactWording</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>erhält %1</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>ändert %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>No packages to compare.</source>
        <translation>Keine Pakete zu vergleichen.</translation>
    </message>
    <message>
        <source>Packages: %1.</source>
        <translation>Pakete: %1.</translation>
    </message>
    <message>
        <source>Not every value could be tried.</source>
        <translation>Nicht jeder Wert konnte ausprobiert werden.</translation>
    </message>
    <message>
        <source>The changed ones keep their file names: raise the build number to publish them.</source>
        <translation>Die geänderten behalten ihre Dateinamen: Erhöhen Sie die Build-Nummer, um sie zu veröffentlichen.</translation>
    </message>
    <message>
        <source>No variant file has the key %1, and no package uses it.</source>
        <translation>Keine Variantendatei hat den Schlüssel %1, und kein Paket verwendet ihn.</translation>
    </message>
    <message>
        <source>No package uses the key %1.</source>
        <translation>Kein Paket verwendet den Schlüssel %1.</translation>
    </message>
    <message>
        <source>%1 (shared build)</source>
        <translation>%1 (gemeinsamer Build)</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>Quelle von %1</translation>
    </message>
    <message>
        <source>Patches of %1</source>
        <translation>Patches von %1</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Skript von %1</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>Tests of %1</source>
        <translation>Tests von %1</translation>
    </message>
    <message>
        <source>Licence of %1</source>
        <translation>Lizenz von %1</translation>
    </message>
    <message>
        <source>Description of %1</source>
        <translation>Beschreibung von %1</translation>
    </message>
    <message>
        <source>%1 (%2 lines)</source>
        <translation>%1 (%2 Zeilen)</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Version %1.</translation>
    </message>
    <message>
        <source>Version of %1: %2.</source>
        <translation>Version von %1: %2.</translation>
    </message>
    <message>
        <source>Nothing changes in what was compared.</source>
        <translation>Im Verglichenen ändert sich nichts.</translation>
    </message>
    <message>
        <source>Nothing changes in the packages or in how they are built.</source>
        <translation>An den Paketen und ihrem Build ändert sich nichts.</translation>
    </message>
    <message>
        <source>The edits to %1 take full effect only after a rerender.</source>
        <translation>Die Änderungen an %1 wirken erst nach einem Rerender ganz.</translation>
    </message>
    <message>
        <source>The files of a path source were not compared.</source>
        <translation>Die Dateien einer path-Quelle wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>No longer solves: %1.</source>
        <translation>Lässt sich nicht mehr auflösen: %1.</translation>
    </message>
    <message>
        <source>Packages compared as written, since their final dependencies are unknown: %1.</source>
        <translation>Wie geschrieben verglichen, da die endgültigen Abhängigkeiten unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>The run requirements are the final ones, with run exports.</source>
        <translation>Die Laufzeitabhängigkeiten sind die endgültigen, samt Run-Exports.</translation>
    </message>
    <message>
        <source>Pins that only follow a sibling are left out.</source>
        <translation>Pins, die nur einem Paket desselben Rezepts folgen, sind ausgelassen.</translation>
    </message>
    <message>
        <source>Not compared, being unreadable, too large or too many: %1.</source>
        <translation>Nicht verglichen, weil unlesbar, zu groß oder zu viele: %1.</translation>
    </message>
    <message>
        <source>Only %1 was compared.</source>
        <translation>Nur %1 wurde verglichen.</translation>
    </message>
    <message>
        <source>Does not render</source>
        <translation>Lässt sich nicht rendern</translation>
    </message>
    <message>
        <source>Did not render before</source>
        <translation>Ließ sich vorher nicht rendern</translation>
    </message>
    <message>
        <source>Variants removed</source>
        <translation>Varianten entfernt</translation>
    </message>
    <message>
        <source>Variants added</source>
        <translation>Varianten hinzugefügt</translation>
    </message>
    <message>
        <source>Configs renamed</source>
        <translation>Konfigurationen umbenannt</translation>
    </message>
    <message>
        <source>Now skipped</source>
        <translation>Jetzt übersprungen</translation>
    </message>
    <message>
        <source>No longer skipped</source>
        <translation>Nicht mehr übersprungen</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Renamed: %1</source>
        <translation>Umbenannt: %1</translation>
    </message>
    <message>
        <source>Other files of the recipe folder</source>
        <translation>Weitere Dateien des Rezeptordners</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>in every variant</source>
        <translation>in allen Varianten</translation>
    </message>
    <message>
        <source>in %1 of %2 variants</source>
        <translation>in %1 von %2 Varianten</translation>
    </message>
    <message>
        <source>any version</source>
        <translation>jede Version</translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation>für %1 %2</translation>
    </message>
    <message>
        <source>its exact pins follow a sibling</source>
        <translation>seine exakten Pins folgen einem Paket desselben Rezepts</translation>
    </message>
    <message>
        <source>%1 %2 now counts</source>
        <translation>%1 %2 zählt jetzt</translation>
    </message>
    <message>
        <source>%1 %2 no longer counts</source>
        <translation>%1 %2 zählt nicht mehr</translation>
    </message>
</context>
<context>
    <name>KeyReason</name>
    <message>
        <source>Counts for no package</source>
        <translation>Zählt für kein Paket</translation>
    </message>
    <message>
        <source>Counted by the build tool itself</source>
        <translation>Vom Build-Tool selbst berücksichtigt</translation>
    </message>
    <message>
        <source>Counts through %1</source>
        <translation>Zählt durch %1</translation>
    </message>
    <message>
        <source>Value from %1</source>
        <translation>Wert aus %1</translation>
    </message>
    <message>
        <source>Value from a what-if</source>
        <translation>Wert aus „Was wäre, wenn“</translation>
    </message>
    <message>
        <source>Value from the build tool</source>
        <translation>Wert vom Build-Tool</translation>
    </message>
    <message>
        <source>Zipped with %1</source>
        <translation>Per zip_keys gekoppelt mit %1</translation>
    </message>
    <message>
        <source>Not in the hash</source>
        <translation>Nicht im Hash</translation>
    </message>
    <message>
        <source>In the hash of %1</source>
        <translation>Im Hash von %1</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>No builds are left.</source>
        <translation>Es bleiben keine Builds übrig.</translation>
    </message>
    <message>
        <source>No %1 builds are left.</source>
        <translation>Es bleiben keine Builds mit %1 übrig.</translation>
    </message>
    <message>
        <source>No %1 builds are left for %2.</source>
        <translation>Für %2 bleiben keine Builds mit %1 übrig.</translation>
    </message>
</context>
<context>
    <name>MachineSurvey</name>
    <message>
        <source>%1 cannot hold builds, whose scripts need a short path of letters, digits and _./- only. Name another folder.</source>
        <translation>%1 eignet sich nicht für Builds: Deren Skripte brauchen einen kurzen Pfad aus Buchstaben, Ziffern und _./-. Nennen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>Auf %1 fehlt %2.</translation>
    </message>
    <message>
        <source>%1 has no %2, and no micromamba to install it.</source>
        <translation>Auf %1 fehlt %2, und auch micromamba, um es zu installieren.</translation>
    </message>
    <message>
        <source>micromamba will install %1 for the first build.</source>
        <translation>micromamba installiert %1 beim ersten Build.</translation>
    </message>
    <message>
        <source>Without %1, compilations are not cached.</source>
        <translation>Ohne %1 werden Kompilate nicht zwischengespeichert.</translation>
    </message>
</context>
<context>
    <name>MetaTrace</name>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>the package&apos;s hash</source>
        <translation>der Hash des Pakets</translation>
    </message>
    <message>
        <source>%1 (pinned by the solve)</source>
        <translation>%1 (beim Auflösen gepinnt)</translation>
    </message>
</context>
<context>
    <name>Omission</name>
    <message>
        <source>other environments and platforms</source>
        <translation>andere Umgebungen und Plattformen</translation>
    </message>
    <message>
        <source>other lists in the same text</source>
        <translation>andere Listen im selben Text</translation>
    </message>
    <message>
        <source>lines that could not be read</source>
        <translation>Zeilen, die nicht gelesen werden konnten</translation>
    </message>
    <message>
        <source>bytes that are not valid UTF-8, from line</source>
        <translation>Bytes, die kein gültiges UTF-8 sind, ab Zeile</translation>
    </message>
    <message>
        <source>files and records that it only refers to</source>
        <translation>Dateien und Einträge, auf die nur verwiesen wird</translation>
    </message>
    <message>
        <source>fields of packages that the other side does not record</source>
        <translation>Felder von Paketen, die die andere Seite nicht festhält</translation>
    </message>
    <message>
        <source>settings that the other side does not record</source>
        <translation>Einstellungen, die die andere Seite nicht festhält</translation>
    </message>
    <message>
        <source>packages that the other side would not list</source>
        <translation>Pakete, die die andere Seite nicht auflisten würde</translation>
    </message>
    <message>
        <source>requirements for other platforms or conditions</source>
        <translation>Anforderungen für andere Plattformen oder Bedingungen</translation>
    </message>
    <message>
        <source>ranges of versions, which the other side only had to meet</source>
        <translation>Versionsbereiche, die die andere Seite nur erfüllen musste</translation>
    </message>
    <message>
        <source>labels, which differ</source>
        <translation>Bezeichnungen, die abweichen</translation>
    </message>
    <message>
        <source>parts that the other side lacks</source>
        <translation>Teile, die der anderen Seite fehlen</translation>
    </message>
    <message>
        <source>variables that the other side does not record</source>
        <translation>Variablen, die die andere Seite nicht festhält</translation>
    </message>
    <message>
        <source>the shell&apos;s own variables, which differ</source>
        <translation>die eigenen Variablen der Shell, die abweichen</translation>
    </message>
    <message>
        <source>the home folders, build folders or spacing that differ in</source>
        <translation>abweichende Home-Ordner, Build-Ordner oder Leerzeichen in</translation>
    </message>
    <message>
        <source>the recipe, which this build did not keep</source>
        <translation>das Rezept, das dieser Build nicht aufbewahrt hat</translation>
    </message>
    <message>
        <source>the rest of the log&apos;s text</source>
        <translation>der übrige Text des Logs</translation>
    </message>
    <message>
        <source>files that cannot be read, or that differ and no variant names</source>
        <translation>Dateien, die sich nicht lesen lassen oder die abweichen und von keiner Variante genannt werden</translation>
    </message>
    <message>
        <source>variants that do not render</source>
        <translation>Varianten, die sich nicht rendern lassen</translation>
    </message>
    <message>
        <source>variant keys that no output uses, or that only one side has</source>
        <translation>Variantenschlüssel, die kein Output verwendet oder die nur eine Seite hat</translation>
    </message>
    <message>
        <source>the time and folders of the build, which differ</source>
        <translation>Zeit und Ordner des Builds, die abweichen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>PackageChange</name>
    <message>
        <source>adds %1</source>
        <translation>ergänzt %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>entfernt %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>ProviderSearch</name>
    <message>
        <source>Require %1.</source>
        <translation>Verlangen Sie %1.</translation>
    </message>
    <message>
        <source>The built-in table names %1, which is not confirmed by its own files.</source>
        <translation>Die eingebaute Tabelle nennt %1, was dessen eigene Dateien nicht bestätigen.</translation>
    </message>
    <message>
        <source>Not found in %1. A package of an unrelated name may still have it.</source>
        <translation>Nicht gefunden in %1. Ein Paket mit ganz anderem Namen kann die Datei dennoch enthalten.</translation>
    </message>
    <message>
        <source>No package has a name like it. One of an unrelated name may still have it.</source>
        <translation>Kein Paket hat einen ähnlichen Namen. Eines mit ganz anderem Namen kann die Datei dennoch enthalten.</translation>
    </message>
    <message>
        <source>The search is incomplete: %1.</source>
        <translation>Die Suche ist unvollständig: %1.</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>These keep their file names, so they would not be published again: %1.</source>
        <translation>Diese behalten ihre Dateinamen und würden daher nicht erneut veröffentlicht: %1.</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>another source</source>
        <translation>weitere Quelle</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>new import test</source>
        <translation>neuer Importtest</translation>
    </message>
    <message>
        <source>new script test</source>
        <translation>neuer Skripttest</translation>
    </message>
</context>
<context>
    <name>RepairWording</name>
    <message>
        <source>The recipe builds as it is, so nothing was changed.</source>
        <translation>Das Rezept baut, wie es ist, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>These edits have been taken back. Your files are as they were before the repair.</source>
        <translation>Diese Änderungen wurden zurückgenommen. Ihre Dateien sind wie vor der Reparatur.</translation>
    </message>
    <message>
        <source>Repaired: a full build passes with these edits, and they are in your files.</source>
        <translation>Repariert: Mit diesen Änderungen gelingt ein vollständiger Build, und sie stehen in Ihren Dateien.</translation>
    </message>
    <message>
        <source>A full build passes with these edits. They are not in your files.</source>
        <translation>Mit diesen Änderungen gelingt ein vollständiger Build. Sie stehen nicht in Ihren Dateien.</translation>
    </message>
    <message>
        <source>Not repaired. Your files are unchanged.</source>
        <translation>Nicht repariert. Ihre Dateien sind unverändert.</translation>
    </message>
    <message>
        <source>Building a copy of the recipe…</source>
        <translation>Eine Kopie des Rezepts wird gebaut…</translation>
    </message>
    <message>
        <source>Looking for an edit…</source>
        <translation>Eine Änderung wird gesucht…</translation>
    </message>
    <message>
        <source>Solving with the edit…</source>
        <translation>Mit der Änderung wird aufgelöst…</translation>
    </message>
    <message>
        <source>Running the edited script alone…</source>
        <translation>Nur das geänderte Skript wird ausgeführt…</translation>
    </message>
    <message>
        <source>Being tried.</source>
        <translation>Wird erprobt.</translation>
    </message>
    <message>
        <source>The build passes.</source>
        <translation>Der Build gelingt.</translation>
    </message>
    <message>
        <source>The build got further.</source>
        <translation>Der Build kam weiter.</translation>
    </message>
    <message>
        <source>It did not help, and was taken back.</source>
        <translation>Sie half nicht und wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The build did not get as far, so it was taken back.</source>
        <translation>Der Build kam weniger weit, daher wurde sie zurückgenommen.</translation>
    </message>
    <message>
        <source>The requirements would not solve, so it was not built.</source>
        <translation>Die Abhängigkeiten wären nicht auflösbar, daher wurde nicht gebaut.</translation>
    </message>
    <message>
        <source>A repair may not make this edit.</source>
        <translation>Eine Reparatur darf diese Änderung nicht vornehmen.</translation>
    </message>
</context>
<context>
    <name>ResourceWatch</name>
    <message>
        <source>Only %1 of memory is left, so a compiler may be killed. Close programs, or lower CPU_COUNT.</source>
        <translation>Nur noch %1 Arbeitsspeicher frei; ein Compiler könnte beendet werden. Schließen Sie Programme oder senken Sie CPU_COUNT.</translation>
    </message>
    <message>
        <source>Only %1 is free on the disk at %2. Deleting old builds makes room.</source>
        <translation>Auf dem Laufwerk von %2 sind nur noch %1 frei. Das Löschen alter Builds schafft Platz.</translation>
    </message>
</context>
<context>
    <name>RunCauses</name>
    <message>
        <source>No job was found. CI may not have started yet.</source>
        <translation>Kein Job gefunden. Vielleicht hat die CI noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Every job passed.</source>
        <translation>Alle Jobs waren erfolgreich.</translation>
    </message>
    <message>
        <source>No failure was found. %1 of %2 jobs are known to have passed.</source>
        <translation>Kein Fehlschlag gefunden. %1 von %2 Jobs waren nachweislich erfolgreich.</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed.</source>
        <translation>%1 von %2 Jobs sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed, for one cause.</source>
        <translation>%1 von %2 Jobs sind fehlgeschlagen, aus einem Grund.</translation>
    </message>
    <message>
        <source>%1 of %2 jobs failed, for %3 causes.</source>
        <translation>%1 von %2 Jobs sind fehlgeschlagen, aus %3 Gründen.</translation>
    </message>
    <message>
        <source>Still running, and without a log so far: %1.</source>
        <translation>Laufen noch und haben noch kein Log: %1.</translation>
    </message>
    <message>
        <source>On %1 of %2 jobs.</source>
        <translation>In %1 von %2 Jobs.</translation>
    </message>
    <message>
        <source>On every job.</source>
        <translation>In jedem Job.</translation>
    </message>
    <message>
        <source>On every %1 job, and no other.</source>
        <translation>In jedem Job mit %1 und in keinem anderen.</translation>
    </message>
    <message>
        <source>No job with %1 passed.</source>
        <translation>Kein Job mit %1 war erfolgreich.</translation>
    </message>
    <message>
        <source>This may be no fault of the recipe: run the job again first.</source>
        <translation>Vielleicht liegt es nicht am Rezept: Starten Sie den Job zuerst erneut.</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 Jobs</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Fetching source</source>
        <translation>Quellen laden</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Paketieren</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 left in this step</source>
        <translation>noch %1 in diesem Schritt</translation>
    </message>
    <message>
        <source>make %1%</source>
        <translation>make %1 %</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 von %3</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>unter einer Minute</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h %2 min</source>
        <translation>etwa %1 h %2 min</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings in %1 are damaged.</source>
        <translation>Die Einstellungen in %1 sind beschädigt.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read is kept, and the file was set aside as %1.</source>
        <translation>Die Einstellungen waren beschädigt. Was lesbar war, bleibt erhalten; die Datei wurde als %1 gesichert.</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Why the build failed</source>
        <translation>Warum der Build fehlschlug</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>Im Log</translation>
    </message>
    <message>
        <source>Checks of the recipe</source>
        <translation>Prüfungen des Rezepts</translation>
    </message>
</context>
<context>
    <name>SourceCheck</name>
    <message>
        <source>from %1, after %2</source>
        <translation>von %1, nach %2</translation>
    </message>
    <message>
        <source>all variants</source>
        <translation>alle Varianten</translation>
    </message>
    <message>
        <source>%1 has no checksum. Add `sha256: %2`.</source>
        <translation>%1 hat keine Prüfsumme. Ergänzen Sie `sha256: %2`.</translation>
    </message>
    <message>
        <source>The checksum of the unpacked files of %1 is not checked or written.</source>
        <translation>Die Prüfsumme der entpackten Dateien von %1 wird weder geprüft noch geschrieben.</translation>
    </message>
    <message>
        <source>The recipe does not spell out the %1 of %2. Set it to `%3`.</source>
        <translation>Der %1-Wert von %2 steht nicht wörtlich im Rezept. Setzen Sie ihn auf `%3`.</translation>
    </message>
    <message>
        <source>The checksum on line %1 stands for several different files, and is left alone. Give each its own.</source>
        <translation>Die Prüfsumme in Zeile %1 gilt für mehrere verschiedene Dateien und bleibt unverändert. Geben Sie jeder eine eigene.</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Variants that do not render are left out: %1</source>
        <translation>Nicht renderbare Varianten bleiben außen vor: %1</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>The requirements that the package is built against, such as libraries, headers and Python. They are installed in `$PREFIX`, for the platform that the package is for.</source>
        <translation>Die Abhängigkeiten, gegen die das Paket gebaut wird, etwa Bibliotheken, Header und Python. Sie werden für die Zielplattform des Pakets in `$PREFIX` installiert.</translation>
    </message>
    <message>
        <source>The requirements that run during the build, such as compilers, CMake and make. They are installed in `$BUILD_PREFIX`.</source>
        <translation>Die Abhängigkeiten, die während des Builds laufen, etwa Compiler, CMake und make. Sie werden in `$BUILD_PREFIX` installiert.</translation>
    </message>
    <message>
        <source>The requirements that are installed with the package, for its users and for its tests.</source>
        <translation>Die Abhängigkeiten, die mit dem Paket installiert werden, für seine Nutzer und seine Tests.</translation>
    </message>
    <message>
        <source>A run requirement that a package in `host` adds by itself. Building against `zlib` makes the package depend on a matching `libzlib`.</source>
        <translation>Eine Laufzeitabhängigkeit, die ein Paket in `host` von selbst hinzufügt. Wer gegen `zlib` baut, hängt von einem passenden `libzlib` ab.</translation>
    </message>
    <message>
        <source>Having conda-smithy write a feedstock&apos;s CI files again, from the recipe and conda-forge&apos;s pins. It is needed after a change of compilers, pins or platforms.</source>
        <translation>conda-smithy schreibt die CI-Dateien eines Feedstocks aus dem Rezept und den Pins von conda-forge neu. Das ist nötig, wenn sich Compiler, Pins oder Plattformen ändern.</translation>
    </message>
    <message>
        <source>One combination of platform, Python, compiler and other versions. A recipe is built once for each.</source>
        <translation>Eine Kombination aus Plattform, Python, Compiler und weiteren Versionen. Ein Rezept wird für jede einmal gebaut.</translation>
    </message>
    <message>
        <source>A limit on the version of a requirement. conda-forge pins common libraries, so that its packages work together.</source>
        <translation>Eine Grenze für die Version einer Abhängigkeit. conda-forge pinnt verbreitete Bibliotheken, damit seine Pakete zusammenpassen.</translation>
    </message>
    <message>
        <source>The folder that holds the `host` requirements. Whatever the build script adds to it becomes the package.</source>
        <translation>Der Ordner mit den Abhängigkeiten aus `host`. Was das Build-Skript dort hinzufügt, wird zum Paket.</translation>
    </message>
    <message>
        <source>The C library and system headers that the compiler builds against. Their version decides the oldest system on which the package runs.</source>
        <translation>Die C-Bibliothek und die System-Header, gegen die der Compiler baut. Ihre Version bestimmt das älteste System, auf dem das Paket läuft.</translation>
    </message>
    <message>
        <source>A package that is built once and installs on every platform, since it has no compiled code.</source>
        <translation>Ein Paket ohne kompilierten Code, das einmal gebaut wird und sich auf jeder Plattform installieren lässt.</translation>
    </message>
    <message>
        <source>Linking a library whose package is not among the run requirements. The package then fails where that library happens to be missing.</source>
        <translation>Eine Bibliothek wird gelinkt, deren Paket keine Laufzeitabhängigkeit ist. Das Paket versagt dann, wo diese Bibliothek fehlt.</translation>
    </message>
    <message>
        <source>The part of conda that chooses versions which meet all requirements at once.</source>
        <translation>Der Teil von conda, der Versionen wählt, die alle Anforderungen zugleich erfüllen.</translation>
    </message>
    <message>
        <source>A file of changes to the source, listed in the recipe and applied before the build.</source>
        <translation>Eine Datei mit Änderungen an der Quelle, die im Rezept steht und vor dem Build angewendet wird.</translation>
    </message>
    <message>
        <source>Building on one platform for another. The programs that it makes cannot run during the build.</source>
        <translation>Auf einer Plattform für eine andere bauen. Die erzeugten Programme können während des Builds nicht laufen.</translation>
    </message>
    <message>
        <source>The repository that holds one recipe and the CI files that build it.</source>
        <translation>Das Repository mit einem Rezept und den CI-Dateien, die es bauen.</translation>
    </message>
    <message>
        <source>The project whose source the recipe packages.</source>
        <translation>Das Projekt, dessen Quelle das Rezept paketiert.</translation>
    </message>
</context>
<context>
    <name>VariableChange</name>
    <message>
        <source>value not shown</source>
        <translation>Wert nicht angezeigt</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>auf %1 gesetzt</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>ergänzt %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>entfernt %1</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>differs in a redacted part</source>
        <translation>weicht in einem geschwärzten Teil ab</translation>
    </message>
</context>
<context>
    <name>VariantGroups</name>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>another build string</source>
        <translation>anderer Build-String</translation>
    </message>
</context>
<context>
    <name>VariantMatrix</name>
    <message>
        <source>does not render</source>
        <translation>nicht renderbar</translation>
    </message>
    <message>
        <source>%1 (name uncertain)</source>
        <translation>%1 (Name unsicher)</translation>
    </message>
    <message>
        <source>skipped by line %1</source>
        <translation>durch Zeile %1 übersprungen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>not in this variant</source>
        <translation>nicht in dieser Variante</translation>
    </message>
</context>
<context>
    <name>VariantWords</name>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>native builds</source>
        <translation>native Builds</translation>
    </message>
    <message>
        <source>cross builds</source>
        <translation>Cross-Builds</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
</context>
<context>
    <name>feedbench::AnswerController</name>
    <message>
        <source>The build failed: %1</source>
        <translation>Der Build ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>feedbench::AnswerView</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>failed while the recipe was read</source>
        <translation>beim Lesen des Rezepts fehlgeschlagen</translation>
    </message>
    <message>
        <source>failed while its requirements were solved</source>
        <translation>beim Auflösen der Abhängigkeiten fehlgeschlagen</translation>
    </message>
    <message>
        <source>failed while the source was fetched and patched</source>
        <translation>beim Holen und Patchen der Quelle fehlgeschlagen</translation>
    </message>
    <message>
        <source>failed in the build script</source>
        <translation>im Build-Skript fehlgeschlagen</translation>
    </message>
    <message>
        <source>failed while it was packaged</source>
        <translation>beim Paketieren fehlgeschlagen</translation>
    </message>
    <message>
        <source>failed in its tests</source>
        <translation>in den Tests fehlgeschlagen</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>Der Build ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Was zu versuchen ist</translation>
    </message>
    <message>
        <source>Show in the Log</source>
        <translation>Im Log zeigen</translation>
    </message>
    <message>
        <source>Go to this place in the log</source>
        <translation>Zu dieser Stelle im Log gehen</translation>
    </message>
    <message>
        <source>Try edits on a copy until the build passes</source>
        <translation>An einer Kopie Änderungen erproben, bis der Build gelingt</translation>
    </message>
    <message>
        <source>Repair the Recipe</source>
        <translation>Rezept reparieren</translation>
    </message>
    <message>
        <source>Open the Feedstock…</source>
        <translation>Feedstock öffnen…</translation>
    </message>
    <message>
        <source>With the recipe, advice becomes edits</source>
        <translation>Mit dem Rezept werden aus Ratschlägen Änderungen</translation>
    </message>
    <message>
        <source>Ask the Channel</source>
        <translation>Kanal fragen</translation>
    </message>
    <message>
        <source>Find the package that has the missing file. This uses the network.</source>
        <translation>Das Paket mit der fehlenden Datei finden. Das nutzt das Netzwerk.</translation>
    </message>
    <message>
        <source>Other Fixes and Issues (%1)</source>
        <translation>Weitere Korrekturen und Probleme (%1)</translation>
    </message>
    <message>
        <source>Show all that the log holds</source>
        <translation>Alles zeigen, was das Log enthält</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Markdown for a bug report, with tokens and home folders redacted</source>
        <translation>Markdown für einen Fehlerbericht, ohne Tokens und Home-Ordner</translation>
    </message>
    <message>
        <source>What these words mean</source>
        <translation>Was diese Wörter bedeuten</translation>
    </message>
</context>
<context>
    <name>feedbench::ArchiveDiffModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Run exports</source>
        <translation>Run-Exports</translation>
    </message>
    <message>
        <source>Hash inputs</source>
        <translation>Hash-Eingaben</translation>
    </message>
    <message>
        <source>Binaries</source>
        <translation>Binärdateien</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Recipe and build record</source>
        <translation>Rezept und Build-Daten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Upgraded</source>
        <translation>Upgrade</translation>
    </message>
    <message>
        <source>Downgraded</source>
        <translation>Downgrade</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>Neu gebaut</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>feedbench::ArchiveDiffView</name>
    <message>
        <source>Differences between the packages</source>
        <translation>Unterschiede zwischen den Paketen</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>Details der aktuellen Zeile</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Choose a row to see what changed in it.</source>
        <translation>Wählen Sie eine Zeile, um ihre Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>No rows to show.</source>
        <translation>Keine Zeilen vorhanden.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>Exported symbols: %1 removed, %2 added.</source>
        <translation>Exportierte Symbole: %1 entfernt, %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Binary, or too large to compare as text.</source>
        <translation>Binär oder zu groß für einen Textvergleich.</translation>
    </message>
    <message>
        <source>The first %1 lines of %2 are shown.</source>
        <translation>Die ersten %1 von %2 Zeilen werden angezeigt.</translation>
    </message>
</context>
<context>
    <name>feedbench::AssistController</name>
    <message>
        <source>The feedstock has no definition of this.</source>
        <translation>Der Feedstock enthält dafür keine Definition.</translation>
    </message>
</context>
<context>
    <name>feedbench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>feedbench::Breadcrumb</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>Gliederung anzeigen</translation>
    </message>
    <message>
        <source>Section, output or function</source>
        <translation>Abschnitt, Output oder Funktion</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildController</name>
    <message>
        <source>The recipe skips %1, so there is nothing to build.</source>
        <translation>Das Rezept überspringt %1, es gibt also nichts zu bauen.</translation>
    </message>
    <message>
        <source>The re-run passed. That is provisional: only a full build proves it.</source>
        <translation>Die Wiederholung war erfolgreich. Das ist vorläufig: Erst ein vollständiger Build bestätigt es.</translation>
    </message>
    <message>
        <source>Built in %1: %2</source>
        <translation>In %1 gebaut: %2</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Build succeeded</source>
        <translation>Build erfolgreich</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation>Build fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (vorläufig)</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildVariantsDialog</name>
    <message>
        <source>&amp;Stop a build at its first fatal issue</source>
        <translation>Build beim ersten fatalen Problem &amp;stoppen</translation>
    </message>
    <message>
        <source>&amp;Reuse what earlier builds compiled</source>
        <translation>Kompilate früherer Builds wiede&amp;rverwenden</translation>
    </message>
    <message>
        <source>Build Variants</source>
        <translation>Varianten bauen</translation>
    </message>
    <message>
        <source>Variants to build</source>
        <translation>Zu bauende Varianten</translation>
    </message>
    <message>
        <source>Filter variants</source>
        <translation>Varianten filtern</translation>
    </message>
    <message>
        <source>Check &amp;All</source>
        <translation>A&amp;lle wählen</translation>
    </message>
    <message>
        <source>Check &amp;None</source>
        <translation>&amp;Keine wählen</translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation>%1, auf diesem Rechner</translation>
    </message>
    <message>
        <source>build-locally.py, in Docker</source>
        <translation>build-locally.py, in Docker</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Machines…</source>
        <translation>Maschinen…</translation>
    </message>
    <message>
        <source>Add a server or a Slurm cluster</source>
        <translation>Einen Server oder einen Slurm-Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Build &amp;with:</source>
        <translation>Bauen &amp;mit:</translation>
    </message>
    <message>
        <source>Builds at &amp;once:</source>
        <translation>&amp;Gleichzeitige Builds:</translation>
    </message>
    <message>
        <source>C&amp;PU_COUNT of each:</source>
        <translation>C&amp;PU_COUNT je Build:</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>built on %1</source>
        <translation>Build auf %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Build %n Variant(s)</source>
        <translation>
            <numerusform>%n Variante bauen</numerusform>
            <numerusform>%n Varianten bauen</numerusform>
        </translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildsModel</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 (re-run)</source>
        <translation>%1 (erneut ausgeführt)</translation>
    </message>
    <message>
        <source>all variants</source>
        <translation>alle Varianten</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Vorläufig</translation>
    </message>
    <message>
        <source>Nothing built</source>
        <translation>Nichts gebaut</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Not tested: this machine has no emulator for the target platform.</source>
        <translation>Nicht getestet: Dieser Rechner hat keinen Emulator für die Zielplattform.</translation>
    </message>
    <message>
        <source>Not tested: conda-forge.yml tests only native builds.</source>
        <translation>Nicht getestet: conda-forge.yml testet nur native Builds.</translation>
    </message>
    <message>
        <source>Not tested: the arguments turn the tests off.</source>
        <translation>Nicht getestet: Die Argumente schalten die Tests ab.</translation>
    </message>
    <message>
        <source>Not tested: only the script ran.</source>
        <translation>Nicht getestet: Nur das Skript lief.</translation>
    </message>
    <message>
        <source>No package: the recipe may skip this variant.</source>
        <translation>Kein Paket: Das Rezept überspringt diese Variante womöglich.</translation>
    </message>
    <message>
        <source>Not tested: the log shows no test.</source>
        <translation>Nicht getestet: Das Log zeigt keinen Test.</translation>
    </message>
    <message>
        <source>Not frozen: %1.</source>
        <translation>Nicht eingefroren: %1.</translation>
    </message>
    <message>
        <source>Reused %1 of %2 Bazel actions.</source>
        <translation>%1 von %2 Bazel-Aktionen wiederverwendet.</translation>
    </message>
    <message>
        <source>Reused %1 of %2 compilations.</source>
        <translation>%1 von %2 Kompilaten wiederverwendet.</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Neuer Versuch. %1</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Auf %1.</translation>
    </message>
    <message>
        <source>On %1, job %2.</source>
        <translation>Auf %1, Job %2.</translation>
    </message>
    <message>
        <source>On %1, job %2: %3.</source>
        <translation>Auf %1, Job %2: %3.</translation>
    </message>
    <message>
        <source>Its supervisor is gone, and parts of it may still run. Stop ends them.</source>
        <translation>Sein Supervisor ist weg, und Teile laufen womöglich noch. „Stoppen“ beendet sie.</translation>
    </message>
    <message>
        <source>%1 exited with status %2</source>
        <translation>%1 endete mit Status %2</translation>
    </message>
    <message>
        <source>Passed, but only a full build proves it</source>
        <translation>Bestanden, aber erst ein vollständiger Build bestätigt es</translation>
    </message>
    <message>
        <source>The tests passed</source>
        <translation>Tests bestanden</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
</context>
<context>
    <name>feedbench::BuildsPane</name>
    <message>
        <source>Show Log</source>
        <translation>Log anzeigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Inspect the Package</source>
        <translation>Paket untersuchen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clean Up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>No builds yet. A build goes on when you close the window, and is kept here with its log and packages.</source>
        <translation>Noch keine Builds. Ein Build läuft weiter, wenn Sie das Fenster schließen, und bleibt hier mit Log und Paketen erhalten.</translation>
    </message>
    <message>
        <source>No file manager could be started for %1</source>
        <translation>Für %1 ließ sich kein Dateimanager starten</translation>
    </message>
    <message>
        <source>Delete this build of %1, with its log, packages and work folder?</source>
        <translation>Diesen Build von %1 samt Log, Paketen und Arbeitsordner löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n build(s), with their logs, packages and work folders?</source>
        <translation>
            <numerusform>%n Build samt Log, Paketen und Arbeitsordner löschen?</numerusform>
            <numerusform>%n Builds samt Logs, Paketen und Arbeitsordnern löschen?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>feedbench::BumpDialog</name>
    <message>
        <source>Bump the Version</source>
        <translation>Version anheben</translation>
    </message>
    <message>
        <source>New &amp;version:</source>
        <translation>Neue &amp;Version:</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>The change to the recipe</source>
        <translation>Die Änderung am Rezept</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>Apply and &amp;Fetch</source>
        <translation>Anwenden und &amp;laden</translation>
    </message>
    <message>
        <source>Also downloads the new sources, writes their checksums and tries the patches</source>
        <translation>Lädt auch die neuen Quellen, trägt ihre Prüfsummen ein und testet die Patches</translation>
    </message>
    <message>
        <source>Type the new version to see the change. Nothing is downloaded unless you ask.</source>
        <translation>Geben Sie die neue Version ein, um die Änderung zu sehen. Heruntergeladen wird nur auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>Trying the new version in every variant…</source>
        <translation>Die neue Version wird in jeder Variante ausprobiert…</translation>
    </message>
</context>
<context>
    <name>feedbench::ChangesView</name>
    <message>
        <source>In conflict</source>
        <translation>Im Konflikt</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>Gestagt</translation>
    </message>
    <message>
        <source>Not staged</source>
        <translation>Nicht gestagt</translation>
    </message>
    <message>
        <source>Untracked</source>
        <translation>Unversioniert</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stagen</translation>
    </message>
    <message>
        <source>Unstage</source>
        <translation>Unstagen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your email address</source>
        <translation>Ihre E-Mail-Adresse</translation>
    </message>
    <message>
        <source>Stage the chosen files (Space)</source>
        <translation>Gewählte Dateien stagen (Leertaste)</translation>
    </message>
    <message>
        <source>Unstage the chosen files (Space)</source>
        <translation>Gewählte Dateien unstagen (Leertaste)</translation>
    </message>
    <message>
        <source>Bring the deleted file back</source>
        <translation>Die gelöschte Datei zurückholen</translation>
    </message>
    <message>
        <source>No repository</source>
        <translation>Kein Repository</translation>
    </message>
    <message>
        <source>Repository not readable</source>
        <translation>Repository nicht lesbar</translation>
    </message>
    <message>
        <source>Detached at %1</source>
        <translation>Losgelöst bei %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>git knows no author here. This repository will keep yours:</source>
        <translation>git kennt hier keinen Autor. Dieses Repository merkt sich Ihre Angaben:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Not saved, so not shown: your latest edits to %1.</source>
        <translation>Nicht gespeichert, daher nicht angezeigt: Ihre letzten Änderungen an %1.</translation>
    </message>
    <message>
        <source>A git %1 is in progress. Stage here, then run git %1 --continue.</source>
        <translation>Ein git %1 ist im Gange. Stagen Sie hier und führen Sie dann git %1 --continue aus.</translation>
    </message>
    <message>
        <source>This commit concludes a merge.</source>
        <translation>Dieser Commit schließt einen Merge ab.</translation>
    </message>
    <message>
        <source>HEAD is detached. Create a branch, or the commit will be easy to lose.</source>
        <translation>HEAD ist losgelöst. Erstellen Sie einen Branch, sonst geht der Commit leicht verloren.</translation>
    </message>
    <message>
        <source>You are on %1. For a pull request to conda-forge, create a branch first.</source>
        <translation>Sie sind auf %1. Erstellen Sie für einen Pull-Request an conda-forge zuerst einen Branch.</translation>
    </message>
    <message>
        <source>The commit runs these hooks: %1.</source>
        <translation>Der Commit führt diese Hooks aus: %1.</translation>
    </message>
    <message>
        <source>git will sign the commit.</source>
        <translation>git wird den Commit signieren.</translation>
    </message>
</context>
<context>
    <name>feedbench::CleanUpDialog</name>
    <message>
        <source>Measuring the history…</source>
        <translation>Größe des Verlaufs wird ermittelt…</translation>
    </message>
    <message>
        <source>Clean Up Builds</source>
        <translation>Builds aufräumen</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Keep at most:</source>
        <translation>&amp;Höchstens behalten:</translation>
    </message>
    <message>
        <source>&amp;Empty the caches of Bazel and ccache (%1 on this machine)</source>
        <translation>Caches von Bazel und ccache l&amp;eeren (%1 auf dieser Maschine)</translation>
    </message>
    <message>
        <source>The history takes %1: %2 in work folders, and %3 in logs and packages.</source>
        <translation>Der Verlauf belegt %1: %2 in Arbeitsordnern und %3 in Logs und Paketen.</translation>
    </message>
    <message>
        <source>Nothing would be deleted. Builds that wait, run or have a shell open are always kept.</source>
        <translation>Nichts würde gelöscht. Builds, die warten, laufen oder eine offene Shell haben, bleiben immer erhalten.</translation>
    </message>
    <message>
        <source>This frees %1, oldest first.
Builds that lose only their work folder: %2
Builds that are deleted with their logs and packages: %3</source>
        <translation>Das gibt %1 frei, die ältesten zuerst.
Builds, die nur ihren Arbeitsordner verlieren: %2
Builds, die samt Logs und Paketen gelöscht werden: %3</translation>
    </message>
</context>
<context>
    <name>feedbench::CommandTable</name>
    <message>
        <source>Filter variables and flags</source>
        <translation>Variablen und Flags filtern</translation>
    </message>
    <message>
        <source>Copy all values</source>
        <translation>Alle Werte kopieren</translation>
    </message>
    <message>
        <source>Variables and flags of the command</source>
        <translation>Variablen und Flags des Befehls</translation>
    </message>
    <message>
        <source>Also copy the values of variables that are not known to shape a build</source>
        <translation>Auch die Werte von Variablen kopieren, die einen Build nicht bekanntermaßen beeinflussen</translation>
    </message>
    <message>
        <source>Close the Command Table</source>
        <translation>Befehlstabelle schließen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Flags and arguments</source>
        <translation>Flags und Argumente</translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation>%1 (die ersten %2 von %3)</translation>
    </message>
</context>
<context>
    <name>feedbench::CompareController</name>
    <message>
        <source>Compare with Last Good</source>
        <translation>Mit letztem Erfolg vergleichen</translation>
    </message>
    <message>
        <source>Show what changed since the last build of this variant that succeeded</source>
        <translation>Zeigen, was sich seit dem letzten erfolgreichen Build dieser Variante geändert hat</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Variants, as saved</source>
        <translation>Varianten, wie gespeichert</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>All variants in the last commit</source>
        <translation>Alle Varianten im letzten Commit</translation>
    </message>
    <message>
        <source>Solved now, on the network</source>
        <translation>Jetzt über das Netzwerk aufgelöst</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
</context>
<context>
    <name>feedbench::CompareView</name>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n built package(s)</source>
        <translation>
            <numerusform>%n gebautes Paket</numerusform>
            <numerusform>%n gebaute Pakete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package list(s)</source>
        <translation>
            <numerusform>%n Paketliste</numerusform>
            <numerusform>%n Paketlisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n Paket</numerusform>
            <numerusform>%n Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>A build</source>
        <translation>Ein Build</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>Unveränderte zeigen</translation>
    </message>
    <message>
        <source>Show all values</source>
        <translation>Alle Werte zeigen</translation>
    </message>
    <message>
        <source>Also show and copy the values of variables that are not known to shape a build</source>
        <translation>Auch die Werte von Variablen zeigen und kopieren, die einen Build nicht bekanntermaßen beeinflussen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Als JSON kopieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Not compared:</source>
        <translation>Nicht verglichen:</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Packages: %1</source>
        <translation>Pakete: %1</translation>
    </message>
    <message>
        <source>Choose two things to compare.

Environments, as folders or package lists; variants of a recipe; builds or their logs; built packages; environment variables. Pick, paste, or drop each on its half of this page.</source>
        <translation>Wählen Sie zwei Dinge zum Vergleichen.

Umgebungen als Ordner oder Paketlisten, Varianten eines Rezepts, Builds oder ihre Logs, gebaute Pakete, Umgebungsvariablen. Wählen Sie sie aus, fügen Sie sie ein oder ziehen Sie sie auf je eine Hälfte dieser Seite.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>No differences in what was compared.</source>
        <translation>Keine Unterschiede in dem, was verglichen wurde.</translation>
    </message>
</context>
<context>
    <name>feedbench::CompletionList</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>feedbench::ConditionPicker</name>
    <message>
        <source>Choose Variants</source>
        <translation>Varianten wählen</translation>
    </message>
    <message>
        <source>Choose Variants for %1</source>
        <translation>Varianten für %1 wählen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1 (teilweise)</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>nicht ausgewählt</translation>
    </message>
    <message>
        <source>Cannot be worked out for %1 of %2 variants</source>
        <translation>Für %1 von %2 Varianten nicht auswertbar</translation>
    </message>
    <message>
        <source>Selects %1 of %2 variants</source>
        <translation>Wählt %1 von %2 Varianten</translation>
    </message>
</context>
<context>
    <name>feedbench::ConfigChangesTree</name>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs removed (%1)</source>
        <translation>Entfernte Jobs (%1)</translation>
    </message>
    <message>
        <source>Jobs added (%1)</source>
        <translation>Hinzugefügte Jobs (%1)</translation>
    </message>
    <message>
        <source>Jobs renamed (%1)</source>
        <translation>Umbenannte Jobs (%1)</translation>
    </message>
    <message>
        <source>Pins changed (%1)</source>
        <translation>Geänderte Pins (%1)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>feedbench::ConversionController</name>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>meta.yaml as a recipe.yaml</source>
        <translation>meta.yaml als recipe.yaml</translation>
    </message>
    <message>
        <source>recipe.yaml is written.</source>
        <translation>recipe.yaml ist geschrieben.</translation>
    </message>
    <message>
        <source>recipe.yaml is written. Rerender the feedstock next.</source>
        <translation>recipe.yaml ist geschrieben. Rerendern Sie als Nächstes den Feedstock.</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
</context>
<context>
    <name>feedbench::ConversionView</name>
    <message>
        <source>Replace meta.yaml</source>
        <translation>meta.yaml ersetzen</translation>
    </message>
    <message>
        <source>Write recipe.yaml and set conda_build_tool. Unless git has meta.yaml, it stays as meta.yaml.orig.</source>
        <translation>recipe.yaml schreiben und conda_build_tool setzen. Liegt meta.yaml nicht in git, bleibt sie als meta.yaml.orig erhalten.</translation>
    </message>
    <message>
        <source>The new recipe.yaml</source>
        <translation>Die neue recipe.yaml</translation>
    </message>
    <message>
        <source>Notes on the conversion</source>
        <translation>Hinweise zur Umwandlung</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>meta.yaml as a recipe.yaml</source>
        <translation>meta.yaml als recipe.yaml</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Wird umgewandelt…</translation>
    </message>
    <message>
        <source>Not carried over: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>Replace meta.yaml Anyway</source>
        <translation>meta.yaml trotzdem ersetzen</translation>
    </message>
</context>
<context>
    <name>feedbench::DiffTableView</name>
    <message>
        <source>Changes in the file</source>
        <translation>Änderungen in der Datei</translation>
    </message>
    <message>
        <source>Cut here. Copy as Markdown gives all of it.</source>
        <translation>Hier gekürzt. „Als Markdown kopieren“ liefert alles.</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>Details der aktuellen Zeile</translation>
    </message>
</context>
<context>
    <name>feedbench::DiskNotice</name>
    <message>
        <source>What saving would change in the file</source>
        <translation>Was das Speichern an der Datei ändern würde</translation>
    </message>
    <message>
        <source>%1. Your text is still here, and the old file is unchanged.</source>
        <translation>%1. Ihr Text ist noch da, und die alte Datei ist unverändert.</translation>
    </message>
    <message>
        <source>%1 is no longer the file that your unsaved text started from. Saving would change it as shown below.</source>
        <translation>%1 ist nicht mehr die Datei, von der Ihr ungespeicherter Text ausging. Speichern würde sie wie unten gezeigt ändern.</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Fremde Fassung laden</translation>
    </message>
    <message>
        <source>Save Mine</source>
        <translation>Meine speichern</translation>
    </message>
    <message>
        <source>%1 was removed or can no longer be read.</source>
        <translation>%1 wurde entfernt oder ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not valid text. Choose the encoding of %2 before you save it.</source>
        <translation>Zeile %1 enthält Bytes, die kein gültiger Text sind. Wählen Sie vor dem Speichern die Kodierung von %2.</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Read and save the file as:</source>
        <translation>Datei lesen und speichern als:</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>Andere wählen…</translation>
    </message>
    <message>
        <source>%1 is read and saved as %2.</source>
        <translation>%1 wird als %2 gelesen und gespeichert.</translation>
    </message>
</context>
<context>
    <name>feedbench::DoctorView</name>
    <message>
        <source>An environment&apos;s folder</source>
        <translation>Ordner einer Umgebung</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Paste a List</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Examine the output of conda list in the clipboard</source>
        <translation>Die Ausgabe von conda list in der Zwischenablage untersuchen</translation>
    </message>
    <message>
        <source>Choose a conda environment. Nothing in it is run or changed.</source>
        <translation>Wählen Sie eine conda-Umgebung. Nichts darin wird ausgeführt oder geändert.</translation>
    </message>
    <message>
        <source>Examine an Environment</source>
        <translation>Umgebung prüfen</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Nothing is wrong with this environment.</source>
        <translation>Mit dieser Umgebung ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>No fault was found in what could be checked.</source>
        <translation>In dem, was geprüft werden konnte, wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>Nicht geprüft:</translation>
    </message>
</context>
<context>
    <name>feedbench::DocumentSet</name>
    <message>
        <source>has changed since the fix was worked out</source>
        <translation>wurde geändert, seit die Korrektur ermittelt wurde</translation>
    </message>
</context>
<context>
    <name>feedbench::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
</context>
<context>
    <name>feedbench::ExplainController</name>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Updating the dimmed lines…</source>
        <translation>Abgeblendete Zeilen werden aktualisiert…</translation>
    </message>
</context>
<context>
    <name>feedbench::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>It also explains these lines:</source>
        <translation>Das erklärt auch diese Zeilen:</translation>
    </message>
</context>
<context>
    <name>feedbench::FacetTabs</name>
    <message>
        <source>Kinds of difference</source>
        <translation>Arten von Unterschieden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Packages in %1</source>
        <translation>Pakete in %1</translation>
    </message>
    <message>
        <source>Built packages</source>
        <translation>Gebaute Pakete</translation>
    </message>
</context>
<context>
    <name>feedbench::FileCommands</name>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Move to the Trash…</source>
        <translation>In den Papierkorb…</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>could not be renamed to %1</source>
        <translation>ließ sich nicht in %1 umbenennen</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>was left, since the trash did not take it: %1</source>
        <translation>bleibt, da der Papierkorb es nicht annahm: %1</translation>
    </message>
    <message>
        <source>Find in Files</source>
        <translation>In Dateien suchen</translation>
    </message>
    <message>
        <source>Its path in the feedstock:</source>
        <translation>Der Pfad im Feedstock:</translation>
    </message>
    <message>
        <source>lies outside the feedstock</source>
        <translation>liegt außerhalb des Feedstocks</translation>
    </message>
    <message>
        <source>exists already</source>
        <translation>gibt es schon</translation>
    </message>
    <message>
        <source>lacks a name after the last slash</source>
        <translation>hat nach dem letzten Schrägstrich keinen Namen</translation>
    </message>
</context>
<context>
    <name>feedbench::FileTree</name>
    <message>
        <source>Feedstock files</source>
        <translation>Dateien des Feedstocks</translation>
    </message>
</context>
<context>
    <name>feedbench::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Regular expression; \1 in the replacement stands for its first group</source>
        <translation>Regulärer Ausdruck; \1 in der Ersetzung steht für seine erste Gruppe</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 ersetzt</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>feedbench::FindingsPane</name>
    <message>
        <source>Issues</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy All Issues</source>
        <translation>Alle Probleme kopieren</translation>
    </message>
    <message>
        <source>Markdown for a bug report, with tokens and home folders redacted</source>
        <translation>Markdown für einen Fehlerbericht, ohne Tokens und Home-Ordner</translation>
    </message>
    <message>
        <source>Copied, with known kinds of secret redacted.</source>
        <translation>Kopiert; bekannte Arten von Geheimnissen sind geschwärzt.</translation>
    </message>
</context>
<context>
    <name>feedbench::FixCard</name>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Apply and Rebuild</source>
        <translation>Anwenden und bauen</translation>
    </message>
    <message>
        <source>Saves all files, builds again, and tells whether the issue is gone</source>
        <translation>Speichert alle Dateien, baut erneut und meldet, ob das Problem behoben ist</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The file has changed since this fix was worked out.</source>
        <translation>Die Datei wurde geändert, seit diese Korrektur ermittelt wurde.</translation>
    </message>
</context>
<context>
    <name>feedbench::FixList</name>
    <message>
        <source>Suggested fixes</source>
        <translation>Vorgeschlagene Korrekturen</translation>
    </message>
    <message>
        <source>Fix %1:</source>
        <translation>Korrektur %1:</translation>
    </message>
</context>
<context>
    <name>feedbench::FormController</name>
    <message>
        <source>Outputs</source>
        <translation>Outputs</translation>
    </message>
    <message>
        <source>How the outputs depend on each other</source>
        <translation>Wie die Outputs voneinander abhängen</translation>
    </message>
</context>
<context>
    <name>feedbench::FormPage</name>
    <message>
        <source>Only the first %1 rows are shown; the rest is in the text.</source>
        <translation>Nur die ersten %1 Zeilen werden angezeigt; der Rest steht im Text.</translation>
    </message>
</context>
<context>
    <name>feedbench::FormPane</name>
    <message>
        <source>Updating what the fields render as…</source>
        <translation>Die gerenderten Werte der Felder werden aktualisiert…</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>This belongs to each output. Choose one above.</source>
        <translation>Das gehört zu den einzelnen Outputs. Wählen Sie oben einen aus.</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Oberste Ebene</translation>
    </message>
    <message>
        <source>The form is paused while the recipe is closed.</source>
        <translation>Das Formular ruht, solange das Rezept geschlossen ist.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The recipe has an error. The form shows what it can read.</source>
        <translation>Das Rezept hat einen Fehler. Das Formular zeigt, was lesbar ist.</translation>
    </message>
    <message>
        <source>Empty; Enter removes it.</source>
        <translation>Leer; Enter entfernt den Eintrag.</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
    </message>
    <message>
        <source>The recipe changed meanwhile; choose again.</source>
        <translation>Das Rezept hat sich inzwischen geändert; wählen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>feedbench::FormRow</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, wenn %2</translation>
    </message>
    <message>
        <source>Commands for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>URL, git repository or path, then Enter</source>
        <translation>URL, Git-Repository oder Pfad, dann Enter</translation>
    </message>
    <message>
        <source>Module to import, then Enter</source>
        <translation>Zu importierendes Modul, dann Enter</translation>
    </message>
    <message>
        <source>Command, then Enter</source>
        <translation>Befehl, dann Enter</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>if…</source>
        <translation>wenn…</translation>
    </message>
    <message>
        <source>In all variants</source>
        <translation>In allen Varianten</translation>
    </message>
    <message>
        <source>Only if %1, so not in the chosen variant</source>
        <translation>Nur wenn %1, also nicht in der gewählten Variante</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Nur wenn %1</translation>
    </message>
    <message>
        <source>Renders as %1</source>
        <translation>Ergibt %1</translation>
    </message>
    <message>
        <source>From {% set %1 %}</source>
        <translation>Aus {% set %1 %}</translation>
    </message>
    <message>
        <source>From context: %1</source>
        <translation>Aus context: %1</translation>
    </message>
    <message>
        <source>Read-only: made by a Jinja loop</source>
        <translation>Nur lesbar: von einer Jinja-Schleife erzeugt</translation>
    </message>
    <message>
        <source>Read-only: supplied by a YAML alias</source>
        <translation>Nur lesbar: stammt aus einem YAML-Alias</translation>
    </message>
    <message>
        <source>Read-only: edit this in the text</source>
        <translation>Nur lesbar: im Text bearbeiten</translation>
    </message>
    <message>
        <source>In a Jinja branch that this variant skips</source>
        <translation>In einem Jinja-Zweig, den diese Variante überspringt</translation>
    </message>
    <message>
        <source>In a Jinja branch</source>
        <translation>In einem Jinja-Zweig</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Choose &amp;Variants…</source>
        <translation>&amp;Varianten wählen…</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Edit in the Text</source>
        <translation>Im &amp;Text bearbeiten</translation>
    </message>
</context>
<context>
    <name>feedbench::GitController</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1 is in no git repository.</source>
        <translation>%1 liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>Create a Repository</source>
        <translation>Repository erstellen</translation>
    </message>
    <message>
        <source>Nothing has changed since the last commit.</source>
        <translation>Seit dem letzten Commit hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Choose a file to see its changes.</source>
        <translation>Wählen Sie eine Datei, um ihre Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The window closes as soon as git has finished.</source>
        <translation>Das Fenster schließt sich, sobald git fertig ist.</translation>
    </message>
    <message>
        <source>Write a message for the commit first.</source>
        <translation>Schreiben Sie zuerst eine Commit-Nachricht.</translation>
    </message>
    <message>
        <source>A commit needs its author. Enter your name and email address beside Commit.</source>
        <translation>Ein Commit braucht einen Autor. Geben Sie neben „Committen“ Name und E-Mail-Adresse ein.</translation>
    </message>
    <message>
        <source>Committed %1: %2</source>
        <translation>Commit %1 erstellt: %2</translation>
    </message>
    <message>
        <source>git is committing…</source>
        <translation>git erstellt den Commit…</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Your changes to %1 are not saved. Make them part of this commit?</source>
        <translation>Ihre Änderungen an %1 sind nicht gespeichert. In diesen Commit aufnehmen?</translation>
    </message>
    <message>
        <source>&amp;Save and Stage</source>
        <translation>&amp;Speichern und stagen</translation>
    </message>
    <message>
        <source>Commit &amp;Without Them</source>
        <translation>&amp;Ohne sie committen</translation>
    </message>
    <message>
        <source>Pushed to the branch %1 of %2.</source>
        <translation>In den Branch %1 von %2 gepusht.</translation>
    </message>
    <message>
        <source>git is pushing…</source>
        <translation>git pusht…</translation>
    </message>
    <message>
        <source>Push your commits to the branch %1 of %2?</source>
        <translation>Ihre Commits in den Branch %1 von %2 pushen?</translation>
    </message>
    <message>
        <source>Push Them</source>
        <translation>Jetzt pushen</translation>
    </message>
    <message>
        <source>New Branch</source>
        <translation>Neuer Branch</translation>
    </message>
    <message>
        <source>&amp;Name of the branch, which takes your changes along:</source>
        <translation>&amp;Name des Branches, der Ihre Änderungen übernimmt:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>You are on the new branch %1.</source>
        <translation>Sie sind auf dem neuen Branch %1.</translation>
    </message>
    <message>
        <source>Reverted a hunk of %1.</source>
        <translation>Ein Hunk von %1 wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>has been edited since. Use Undo in its tab</source>
        <translation>wurde seitdem bearbeitet. Verwenden Sie „Rückgängig“ im Tab der Datei</translation>
    </message>
</context>
<context>
    <name>feedbench::HunkList</name>
    <message>
        <source>Hunks</source>
        <translation>Hunks</translation>
    </message>
    <message>
        <source>Lines not shown: %L1</source>
        <translation>Nicht angezeigte Zeilen: %L1</translation>
    </message>
    <message>
        <source>In conflict, and shown against the last commit. Edit the file, then stage it.</source>
        <translation>Im Konflikt; verglichen mit dem letzten Commit. Bearbeiten Sie die Datei und stagen Sie sie dann.</translation>
    </message>
    <message>
        <source>Renamed from %1.</source>
        <translation>Umbenannt von %1.</translation>
    </message>
    <message>
        <source>Its mode changes from %1 to %2.</source>
        <translation>Der Dateimodus ändert sich von %1 zu %2.</translation>
    </message>
    <message>
        <source>A binary file, or one larger than 5 MB. It is staged as a whole.</source>
        <translation>Eine Binärdatei oder größer als 5 MB. Sie wird als Ganzes gestagt.</translation>
    </message>
    <message>
        <source>No lines differ.</source>
        <translation>Keine Zeile unterscheidet sich.</translation>
    </message>
    <message>
        <source>Unstage Hunk</source>
        <translation>Hunk unstagen</translation>
    </message>
    <message>
        <source>Stage Hunk</source>
        <translation>Hunk stagen</translation>
    </message>
    <message>
        <source>Revert Hunk</source>
        <translation>Hunk zurücksetzen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>feedbench::ImpactTree</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>feedbench::ImpactView</name>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Raise the Build Number</source>
        <translation>Build-Nummer erhöhen</translation>
    </message>
    <message>
        <source>Compare against</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Compare against a branch, a tag or a commit, the saved files or the text as it stands</source>
        <translation>Mit einem Branch, Tag oder Commit, den gespeicherten Dateien oder dem aktuellen Text vergleichen</translation>
    </message>
    <message>
        <source>Where the values are tried</source>
        <translation>Wo die Werte ausprobiert werden</translation>
    </message>
    <message>
        <source>Solve both sides, and compare their final dependencies. This uses the network.</source>
        <translation>Beide Seiten auflösen und ihre endgültigen Abhängigkeiten vergleichen. Das nutzt das Netzwerk.</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs.</translation>
    </message>
    <message>
        <source>Saved files</source>
        <translation>Gespeicherte Dateien</translation>
    </message>
    <message>
        <source>Current text</source>
        <translation>Aktueller Text</translation>
    </message>
    <message>
        <source>In every variant</source>
        <translation>In jeder Variante</translation>
    </message>
    <message>
        <source>Only where %1 is %2</source>
        <translation>Nur wo %1 den Wert %2 hat</translation>
    </message>
    <message>
        <source>Press Enter to compare with it as a branch, a tag or a commit.</source>
        <translation>Drücken Sie Enter, um damit als Branch, Tag oder Commit zu vergleichen.</translation>
    </message>
    <message>
        <source>Nothing was compared: “%1” is not KEY=VALUE. %2</source>
        <translation>Nichts wurde verglichen: „%1“ ist nicht KEY=VALUE. %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
</context>
<context>
    <name>feedbench::IssuesController</name>
    <message>
        <source>The recipe&apos;s issues are out of date. Checking…</source>
        <translation>Die Probleme des Rezepts sind veraltet. Wird geprüft…</translation>
    </message>
    <message>
        <source>The diagnosis was stopped.</source>
        <translation>Die Diagnose wurde gestoppt.</translation>
    </message>
    <message>
        <source>Diagnose Again</source>
        <translation>Erneut diagnostizieren</translation>
    </message>
    <message>
        <source>The build still runs, and may yet get past an error.</source>
        <translation>Der Build läuft noch und kann einen Fehler noch überstehen.</translation>
    </message>
    <message>
        <source>Provisional: a full build may end otherwise.</source>
        <translation>Vorläufig: Ein vollständiger Build kann anders enden.</translation>
    </message>
    <message>
        <source>Open the feedstock to turn advice into edits.</source>
        <translation>Öffnen Sie den Feedstock, um Vorschläge direkt anzuwenden.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>No issues so far.</source>
        <translation>Bisher keine Probleme.</translation>
    </message>
    <message>
        <source>%1 has not been diagnosed.</source>
        <translation>%1 wurde nicht diagnostiziert.</translation>
    </message>
    <message>
        <source>No issues: the build in %1 succeeded.</source>
        <translation>Keine Probleme: Der Build in %1 war erfolgreich.</translation>
    </message>
    <message>
        <source>Nothing in %1 looks like a failure.</source>
        <translation>Nichts in %1 sieht nach einem Fehlschlag aus.</translation>
    </message>
    <message>
        <source>Checking the recipe…</source>
        <translation>Das Rezept wird geprüft…</translation>
    </message>
    <message>
        <source>No issues in what was checked. When a build fails, its cause and the fixes for it appear here.</source>
        <translation>Keine Probleme in dem, was geprüft wurde. Schlägt ein Build fehl, erscheinen hier Ursache und Korrekturen.</translation>
    </message>
    <message>
        <source>No issues. When a build fails, its cause and the fixes for it appear here.</source>
        <translation>Keine Probleme. Schlägt ein Build fehl, erscheinen hier Ursache und Korrekturen.</translation>
    </message>
    <message>
        <source>Open, drop or paste a build log to see what went wrong.</source>
        <translation>Öffnen Sie ein Build-Log, ziehen Sie es hierher oder fügen Sie es ein, um zu sehen, was schiefging.</translation>
    </message>
    <message>
        <source>The fix is in the editor, not yet saved. Only a build can prove it.</source>
        <translation>Die Korrektur steht im Editor, noch ungespeichert. Erst ein Build bestätigt sie.</translation>
    </message>
    <message>
        <source>Save and Build</source>
        <translation>Speichern und bauen</translation>
    </message>
    <message>
        <source>Revert the Edit</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>The file has changed since the fix, so reverting it would lose your edits.</source>
        <translation>Die Datei wurde seit der Korrektur geändert; beim Zurücknehmen gingen Ihre Änderungen verloren.</translation>
    </message>
    <message>
        <source>The edit is reverted in the editor, not yet saved.</source>
        <translation>Die Änderung ist im Editor zurückgenommen, aber noch nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>feedbench::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Rendering the variants…</source>
        <translation>Varianten werden gerendert…</translation>
    </message>
    <message>
        <source>Hashing and reading %1…</source>
        <translation>%1 wird gehasht und gelesen…</translation>
    </message>
    <message>
        <source>Fetching %1: %2 of %3</source>
        <translation>%1 wird geladen: %2 von %3</translation>
    </message>
    <message>
        <source>Fetching %1: %2</source>
        <translation>%1 wird geladen: %2</translation>
    </message>
</context>
<context>
    <name>feedbench::JobsView</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Reading the jobs…</source>
        <translation>Jobs werden gelesen…</translation>
    </message>
    <message>
        <source>Cause %1</source>
        <translation>Ursache %1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Open the log of the first of these jobs, with what to try</source>
        <translation>Das Log des ersten dieser Jobs öffnen, mit einem Vorschlag</translation>
    </message>
    <message>
        <source>Check Out the Branch</source>
        <translation>Branch auschecken</translation>
    </message>
    <message>
        <source>Fetch the branch and open it, so that fixes come as edits</source>
        <translation>Den Branch holen und öffnen, damit Korrekturen als Änderungen kommen</translation>
    </message>
    <message>
        <source>Review the Change</source>
        <translation>Änderung prüfen</translation>
    </message>
    <message>
        <source>See what it changes, without checking it out</source>
        <translation>Sehen, was sich ändert, ohne auszuchecken</translation>
    </message>
</context>
<context>
    <name>feedbench::KeysView</name>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Variant keys</source>
        <translation>Variantenschlüssel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Hashed</source>
        <translation>Im Hash</translation>
    </message>
</context>
<context>
    <name>feedbench::LineHistoryController</name>
    <message>
        <source>This line is as it was in the last commit.</source>
        <translation>Diese Zeile ist seit dem letzten Commit unverändert.</translation>
    </message>
    <message>
        <source>Revert Hunk</source>
        <translation>Hunk zurücksetzen</translation>
    </message>
    <message>
        <source>Copy Old Text</source>
        <translation>Alten Text kopieren</translation>
    </message>
    <message>
        <source>The old text has bytes that are not UTF-8. Revert Hunk in Git &gt; Changes restores them exactly.</source>
        <translation>Der alte Text enthält Bytes, die kein UTF-8 sind. Wenn Sie den Hunk unter Git &gt; Änderungen zurücksetzen, werden sie exakt wiederhergestellt.</translation>
    </message>
    <message>
        <source>This line is not committed yet.</source>
        <translation>Diese Zeile ist noch nicht committet.</translation>
    </message>
    <message>
        <source>This clone&apos;s history ends here, so the line may be older.</source>
        <translation>Die Historie dieses Klons endet hier; die Zeile kann also älter sein.</translation>
    </message>
    <message>
        <source>Show Commit</source>
        <translation>Commit anzeigen</translation>
    </message>
    <message>
        <source>Copy Id</source>
        <translation>ID kopieren</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
</context>
<context>
    <name>feedbench::LinePopup</name>
    <message>
        <source>History of this line</source>
        <translation>Historie dieser Zeile</translation>
    </message>
</context>
<context>
    <name>feedbench::LintController</name>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Turn this check off with a comment in the recipe</source>
        <translation>Diese Prüfung mit einem Kommentar im Rezept abschalten</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>No issue on this line. F6 goes to the next one.</source>
        <translation>Kein Problem in dieser Zeile. F6 springt zum nächsten.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>No fix is proven safe for this text.</source>
        <translation>Für diesen Text ist keine Korrektur nachweislich sicher.</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n issue(s) in the editor, not yet saved. Undo takes all of it back.</source>
        <translation>
            <numerusform>%n Problem im Editor behoben, noch ungespeichert. „Rückgängig“ nimmt das zurück.</numerusform>
            <numerusform>%n Probleme im Editor behoben, noch ungespeichert. „Rückgängig“ nimmt alles zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>This build may fail: %1</source>
        <translation>Dieser Build könnte fehlschlagen: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
</context>
<context>
    <name>feedbench::LiveSolve</name>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Aufgelöst: %1.</translation>
    </message>
    <message>
        <source>In conflict: %1.</source>
        <translation>Mit Konflikt: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Unbekannt: %1.</translation>
    </message>
    <message>
        <source>Not yet solved: %1.</source>
        <translation>Noch nicht aufgelöst: %1.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird aufgelöst…</translation>
    </message>
    <message>
        <source>Solving… Variants left: %1.</source>
        <translation>Wird aufgelöst… Verbleibende Varianten: %1.</translation>
    </message>
    <message>
        <source>Looking for fixes…</source>
        <translation>Korrekturen werden gesucht…</translation>
    </message>
</context>
<context>
    <name>feedbench::LogFindBar</name>
    <message>
        <source>Find in log</source>
        <translation>Im Log suchen</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Match Case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Show Only Matching Lines</source>
        <translation>Nur Zeilen mit Treffern zeigen</translation>
    </message>
    <message>
        <source>Previous Matching Line</source>
        <translation>Vorherige Trefferzeile</translation>
    </message>
    <message>
        <source>Next Matching Line</source>
        <translation>Nächste Trefferzeile</translation>
    </message>
    <message>
        <source>Invalid expression</source>
        <translation>Ungültiger Ausdruck</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>%1 matching</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>feedbench::LogPane</name>
    <message>
        <source>Stop Reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message>
        <source>Follow the End</source>
        <translation>Dem Ende folgen</translation>
    </message>
    <message>
        <source>Follow the end of the log (Ctrl+End)</source>
        <translation>Dem Ende des Logs folgen (Strg+Ende)</translation>
    </message>
    <message>
        <source>Shorten to $PREFIX</source>
        <translation>Zu $PREFIX kürzen</translation>
    </message>
    <message>
        <source>Show the build&apos;s long paths as $PREFIX, $BUILD_PREFIX and $SRC_DIR</source>
        <translation>Die langen Pfade des Builds als $PREFIX, $BUILD_PREFIX und $SRC_DIR zeigen</translation>
    </message>
    <message>
        <source>Show Command as Table</source>
        <translation>Befehl als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Show the command on the current line as a table (Enter)</source>
        <translation>Den Befehl der aktuellen Zeile als Tabelle zeigen (Enter)</translation>
    </message>
    <message>
        <source>Share of the log read</source>
        <translation>Gelesener Anteil des Logs</translation>
    </message>
    <message>
        <source>Reading stopped at line %1.</source>
        <translation>Das Lesen wurde bei Zeile %1 gestoppt.</translation>
    </message>
    <message>
        <source>Read the Rest</source>
        <translation>Rest lesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No log is open.
Start a build to watch its output here, or drop a log file on the window.</source>
        <translation>Kein Log geöffnet.
Starten Sie einen Build, um hier seine Ausgabe zu verfolgen, oder ziehen Sie eine Logdatei ins Fenster.</translation>
    </message>
    <message>
        <source>Waiting for output in %1…</source>
        <translation>Warten auf Ausgabe in %1…</translation>
    </message>
    <message>
        <source>%1 has been removed or renamed.
It will show again if it comes back.</source>
        <translation>%1 wurde entfernt oder umbenannt.
Die Datei erscheint wieder, sobald sie zurück ist.</translation>
    </message>
    <message>
        <source>This file cannot be shown.</source>
        <translation>Diese Datei kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No line matches.</source>
        <translation>Keine Zeile passt.</translation>
    </message>
    <message>
        <source>The log is empty so far.</source>
        <translation>Das Log ist noch leer.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Copy Line</source>
        <translation>Zeile kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Copy Path of the Log</source>
        <translation>Pfad des Logs kopieren</translation>
    </message>
</context>
<context>
    <name>feedbench::LogView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Show this command as a table</source>
        <translation>Diesen Befehl als Tabelle zeigen</translation>
    </message>
</context>
<context>
    <name>feedbench::MachinesDialog</name>
    <message>
        <source>Submit to &amp;Slurm</source>
        <translation>An &amp;Slurm übergeben</translation>
    </message>
    <message>
        <source>Build Machines</source>
        <translation>Build-Maschinen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Partition:</source>
        <translation>Partition:</translation>
    </message>
    <message>
        <source>Cores:</source>
        <translation>Kerne:</translation>
    </message>
    <message>
        <source>Memory:</source>
        <translation>Speicher:</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>Zeitlimit:</translation>
    </message>
    <message>
        <source>GPUs:</source>
        <translation>GPUs:</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Other options:</source>
        <translation>Weitere Optionen:</translation>
    </message>
    <message>
        <source>As you give it to ssh. Empty for Slurm on this machine.</source>
        <translation>Wie für ssh. Leer für Slurm auf dieser Maschine.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connect, and say what is missing there</source>
        <translation>Verbinden und sagen, was dort fehlt</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>&amp;Host:</translation>
    </message>
    <message>
        <source>&amp;Folder there:</source>
        <translation>&amp;Ordner dort:</translation>
    </message>
    <message>
        <source>Machine %1</source>
        <translation>Maschine %1</translation>
    </message>
    <message>
        <source>Name a host, or choose Slurm.</source>
        <translation>Nennen Sie einen Host, oder wählen Sie Slurm.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt…</translation>
    </message>
    <message>
        <source>It can build for %1, in %2.</source>
        <translation>Sie kann für %1 bauen, in %2.</translation>
    </message>
    <message>
        <source>Two machines have this name.</source>
        <translation>Zwei Maschinen haben diesen Namen.</translation>
    </message>
</context>
<context>
    <name>feedbench::MainWindow</name>
    <message>
        <source>Work on a recipe</source>
        <translation>An einem Rezept arbeiten</translation>
    </message>
    <message>
        <source>Find out why a build failed</source>
        <translation>Einen Fehlschlag verstehen</translation>
    </message>
    <message>
        <source>Review a change</source>
        <translation>Eine Änderung bewerten</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Umgebungsprüfung</translation>
    </message>
    <message>
        <source>A damaged record of a build was set aside, with its log, as %1.</source>
        <translation>Ein beschädigter Build-Eintrag wurde samt Log als %1 gesichert.</translation>
    </message>
    <message>
        <source>About Feedbench</source>
        <translation>Über Feedbench</translation>
    </message>
    <message>
        <source>Feedbench %1

A workbench for conda recipes.
Free software under the BSD 3-Clause licence.</source>
        <translation>Feedbench %1

Eine Werkbank für conda-Rezepte.
Freie Software unter der BSD-3-Clause-Lizenz.</translation>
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
        <translation>Auf %1 angehoben. Die Prüfsummen sind noch die alten.</translation>
    </message>
    <message>
        <source>Fetch Sources</source>
        <translation>Quellen laden</translation>
    </message>
    <message>
        <source>The build number is raised in the editor, not yet saved.</source>
        <translation>Die Build-Nummer ist im Editor erhöht, aber noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Checksums and patches</source>
        <translation>Prüfsummen und Patches</translation>
    </message>
    <message>
        <source>The new URLs give files with the old checksums, so the source is still the old one. Undo the bump, unless you wrote the new checksums yourself.</source>
        <translation>Die neuen URLs liefern Dateien mit den alten Prüfsummen, die Quelle ist also noch die alte. Machen Sie die Versionsänderung rückgängig, außer Sie haben die neuen Prüfsummen selbst eingetragen.</translation>
    </message>
    <message>
        <source>A source differs from its checksum in the recipe. Unless you changed its URL, find out why before you trust it.</source>
        <translation>Eine Quelle weicht von ihrer Prüfsumme im Rezept ab. Falls Sie ihre URL nicht geändert haben, klären Sie den Grund, bevor Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>Write the New Checksums</source>
        <translation>Neue Prüfsummen eintragen</translation>
    </message>
    <message>
        <source>The new checksums are in the recipe.</source>
        <translation>Die neuen Prüfsummen stehen im Rezept.</translation>
    </message>
    <message>
        <source>Removed from the recipe: %1. The files are still there.</source>
        <translation>Aus dem Rezept entfernt: %1. Die Dateien sind noch da.</translation>
    </message>
</context>
<context>
    <name>feedbench::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>feedbench::MatrixView</name>
    <message>
        <source>Variants by outputs</source>
        <translation>Varianten nach Outputs</translation>
    </message>
    <message>
        <source>Filter by variant, output, file name or &quot;skipped&quot;</source>
        <translation>Nach Variante, Output, Dateiname oder „übersprungen“ filtern</translation>
    </message>
    <message>
        <source>Build the Selected…</source>
        <translation>Auswahl bauen…</translation>
    </message>
    <message>
        <source>Queue the variants of the selected cells</source>
        <translation>Die Varianten der gewählten Zellen einreihen</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good matrix.</source>
        <translation>Das Rezept hat einen Fehler. Dies ist die letzte gültige Matrix.</translation>
    </message>
    <message>
        <source>%1 of %2 variants</source>
        <translation>%1 von %2 Varianten</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Enter goes to line %1</source>
        <translation>Enter springt zu Zeile %1</translation>
    </message>
</context>
<context>
    <name>feedbench::MigrationsView</name>
    <message>
        <source>Fetch the Latest Pinning</source>
        <translation>Neuestes Pinning laden</translation>
    </message>
    <message>
        <source>Download conda-forge-pinning from the channel</source>
        <translation>conda-forge-pinning vom Kanal herunterladen</translation>
    </message>
    <message>
        <source>Solve the Jobs</source>
        <translation>Jobs auflösen</translation>
    </message>
    <message>
        <source>See whether these jobs solve. This uses the network.</source>
        <translation>Prüfen, ob sich diese Jobs auflösen lassen. Das nutzt das Netzwerk.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Copy the migration into the feedstock, and raise the build number</source>
        <translation>Die Migration in den Feedstock kopieren und die Build-Nummer erhöhen</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>Migrationen</translation>
    </message>
    <message>
        <source>What a rerender would change</source>
        <translation>Was das Rerendern ändern würde</translation>
    </message>
    <message>
        <source>The jobs after a rerender</source>
        <translation>Die Jobs nach dem Rerendern</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Rerender…</source>
        <translation>Rerendern…</translation>
    </message>
    <message>
        <source>Have conda-smithy write the files</source>
        <translation>Die Dateien von conda-smithy schreiben lassen</translation>
    </message>
    <message>
        <source>conda-forge-pinning is not installed. Fetch it to see a preview.</source>
        <translation>conda-forge-pinning ist nicht installiert. Laden Sie es, um eine Vorschau zu sehen.</translation>
    </message>
    <message>
        <source>No new migration</source>
        <translation>Keine neue Migration</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Newer than this pinning</source>
        <translation>Neuer als dieses Pinning</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (pausiert)</translation>
    </message>
    <message>
        <source>Every job solves.</source>
        <translation>Jeder Job lässt sich auflösen.</translation>
    </message>
    <message>
        <source>A rerender would leave the jobs and pins as they are.</source>
        <translation>Das Rerendern ließe Jobs und Pins, wie sie sind.</translation>
    </message>
    <message>
        <source>Jobs added: %1. Jobs removed: %2. Pins changed: %3.</source>
        <translation>Neue Jobs: %1. Entfernte Jobs: %2. Geänderte Pins: %3.</translation>
    </message>
    <message>
        <source>This is by the downloaded pinning.</source>
        <translation>Grundlage ist das heruntergeladene Pinning.</translation>
    </message>
    <message>
        <source>This is by the installed pinning, which may be out of date.</source>
        <translation>Grundlage ist das installierte Pinning, das veraltet sein kann.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird aufgelöst…</translation>
    </message>
</context>
<context>
    <name>feedbench::NewRecipeDialog</name>
    <message>
        <source>Python (noarch, pip)</source>
        <translation>Python (noarch, pip)</translation>
    </message>
    <message>
        <source>Python (compiled)</source>
        <translation>Python (kompiliert)</translation>
    </message>
    <message>
        <source>A local folder</source>
        <translation>Ein lokaler Ordner</translation>
    </message>
    <message>
        <source>An archive, at a URL or on this machine</source>
        <translation>Ein Archiv, unter einer URL oder auf diesem Rechner</translation>
    </message>
    <message>
        <source>New Recipe</source>
        <translation>Neues Rezept</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>&amp;Build system:</source>
        <translation>&amp;Build-System:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Source:</source>
        <translation>&amp;Quelle:</translation>
    </message>
    <message>
        <source>&amp;URL:</source>
        <translation>&amp;URL:</translation>
    </message>
    <message>
        <source>SHA-&amp;256:</source>
        <translation>SHA-&amp;256:</translation>
    </message>
    <message>
        <source>Source fol&amp;der:</source>
        <translation>Quell&amp;ordner:</translation>
    </message>
    <message>
        <source>Choose the Source Folder</source>
        <translation>Quellordner wählen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Version:</source>
        <translation>&amp;Version:</translation>
    </message>
    <message>
        <source>&amp;Provides:</source>
        <translation>Li&amp;efert:</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>&amp;Lizenz:</translation>
    </message>
    <message>
        <source>An SPDX identifier, such as MIT</source>
        <translation>Eine SPDX-Kennung, etwa MIT</translation>
    </message>
    <message>
        <source>L&amp;icence file:</source>
        <translation>Lizenz&amp;datei:</translation>
    </message>
    <message>
        <source>Summar&amp;y:</source>
        <translation>&amp;Kurztext:</translation>
    </message>
    <message>
        <source>&amp;Home page:</source>
        <translation>&amp;Homepage:</translation>
    </message>
    <message>
        <source>&amp;Maintainers:</source>
        <translation>&amp;Maintainer:</translation>
    </message>
    <message>
        <source>GitHub user names</source>
        <translation>GitHub-Benutzernamen</translation>
    </message>
    <message>
        <source>&amp;Recipe folder:</source>
        <translation>&amp;Rezeptordner:</translation>
    </message>
    <message>
        <source>Choose the Recipe&apos;s Folder</source>
        <translation>Rezeptordner wählen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>The source has no build files that Feedbench knows.</source>
        <translation>Die Quelle enthält keine Build-Dateien, die Feedbench kennt.</translation>
    </message>
    <message>
        <source>The module that the test imports</source>
        <translation>Das Modul, das der Test importiert</translation>
    </message>
    <message>
        <source>The program to build, such as //src:tool</source>
        <translation>Das zu bauende Programm, etwa //src:tool</translation>
    </message>
    <message>
        <source>A file that is installed, such as bin/tool</source>
        <translation>Eine installierte Datei, etwa bin/tool</translation>
    </message>
    <message>
        <source>Fetch and Read</source>
        <translation>Laden und lesen</translation>
    </message>
    <message>
        <source>Filled in from %1.</source>
        <translation>Aus %1 übernommen.</translation>
    </message>
    <message>
        <source>Stop Fetching</source>
        <translation>Laden stoppen</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
</context>
<context>
    <name>feedbench::Opener</name>
    <message>
        <source>Open a Feedstock or a Recipe Folder</source>
        <translation>Feedstock oder Rezeptordner öffnen</translation>
    </message>
    <message>
        <source>Open a File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Triage a Log</source>
        <translation>Log analysieren</translation>
    </message>
    <message>
        <source>Open a Link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>The address of a pull request, an Actions run or an Azure build:</source>
        <translation>Die Adresse eines Pull-Requests, eines Actions-Laufs oder eines Azure-Builds:</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>This recipe fails on purpose. Build it to see the cause and apply the fix. That takes seconds, once Python is downloaded.</source>
        <translation>Dieses Rezept schlägt absichtlich fehl. Bauen Sie es, um die Ursache zu sehen und die Korrektur anzuwenden. Das dauert Sekunden, sobald Python geladen ist.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a build log, then paste it here.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie ein Build-Log und fügen Sie es hier ein.</translation>
    </message>
    <message>
        <source>Pasted log %1</source>
        <translation>Eingefügtes Log %1</translation>
    </message>
    <message>
        <source>The recipe is now %1, no longer %2.</source>
        <translation>Das Rezept ist jetzt %1, nicht mehr %2.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>This recipe fails on purpose. Build it to see the cause and apply the fix. That takes a minute, and longer the first time, while conda fetches Bazel and a compiler.</source>
        <translation>Dieses Rezept schlägt absichtlich fehl. Bauen Sie es, um die Ursache zu sehen und die Korrektur anzuwenden. Das dauert eine Minute, beim ersten Mal länger, weil conda Bazel und einen Compiler lädt.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
</context>
<context>
    <name>feedbench::OutdatedMark</name>
    <message>
        <source>Out of date. Updating…</source>
        <translation>Veraltet. Wird aktualisiert…</translation>
    </message>
</context>
<context>
    <name>feedbench::OutputGraphCanvas</name>
    <message>
        <source>Graph of the outputs</source>
        <translation>Graph der Outputs</translation>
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
        <translation>Constraint</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>%1, in a cycle</source>
        <translation>%1, in einem Zyklus</translation>
    </message>
</context>
<context>
    <name>feedbench::OutputGraphView</name>
    <message>
        <source>Also draw an edge to an output that is needed through other outputs anyway</source>
        <translation>Auch Kanten zu Outputs zeichnen, die ohnehin über andere Outputs benötigt werden</translation>
    </message>
    <message>
        <source>exact pin</source>
        <translation>exakter Pin</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good graph.</source>
        <translation>Das Rezept hat einen Fehler. Dies ist der letzte gültige Graph.</translation>
    </message>
    <message>
        <source>These outputs need each other in a cycle: %1.</source>
        <translation>Diese Outputs hängen zyklisch voneinander ab: %1.</translation>
    </message>
    <message>
        <source>This variant does not render; see Issues.</source>
        <translation>Diese Variante lässt sich nicht rendern; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>This variant builds nothing.</source>
        <translation>Diese Variante baut nichts.</translation>
    </message>
    <message>
        <source>Show implied edges (%1)</source>
        <translation>Implizite Kanten zeigen (%1)</translation>
    </message>
    <message>
        <source>An arrow leads from an output to one that it needs. Click an output to go to its line.</source>
        <translation>Ein Pfeil führt von einem Output zu einem, den er benötigt. Ein Klick auf einen Output springt zu seiner Zeile.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 needs no other output.</source>
        <translation>%1 benötigt keinen anderen Output.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 benötigt %2.</translation>
    </message>
    <message>
        <source>Needed by %1.</source>
        <translation>Benötigt von %1.</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageDiffModel</name>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>upgraded</source>
        <translation>aktualisiert</translation>
    </message>
    <message>
        <source>downgraded</source>
        <translation>herabgestuft</translation>
    </message>
    <message>
        <source>rebuilt</source>
        <translation>neu gebaut</translation>
    </message>
    <message>
        <source>other channel</source>
        <translation>anderer Channel</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Channel</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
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
        <translation>ABI-Bibliothek</translation>
    </message>
    <message>
        <source>pip or conda</source>
        <translation>pip oder conda</translation>
    </message>
    <message>
        <source>Channel switch</source>
        <translation>Channel-Wechsel</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageDiffTable</name>
    <message>
        <source>Package differences</source>
        <translation>Paketunterschiede</translation>
    </message>
</context>
<context>
    <name>feedbench::PackageView</name>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Compare with Another…</source>
        <translation>Mit einem anderen vergleichen…</translation>
    </message>
    <message>
        <source>See how another package differs from this one</source>
        <translation>Sehen, wie sich ein anderes Paket von diesem unterscheidet</translation>
    </message>
    <message>
        <source>The checks find nothing wrong.</source>
        <translation>Die Prüfungen finden keinen Fehler.</translation>
    </message>
    <message>
        <source>and %1 smaller ones</source>
        <translation>und %1 kleinere</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Constrains</source>
        <translation>Beschränkt</translation>
    </message>
    <message>
        <source>Run exports</source>
        <translation>Run-Exports</translation>
    </message>
    <message>
        <source>Linked libraries</source>
        <translation>Gelinkte Bibliotheken</translation>
    </message>
    <message>
        <source>Licence files</source>
        <translation>Lizenzdateien</translation>
    </message>
    <message>
        <source>Files, the largest first</source>
        <translation>Dateien, die größten zuerst</translation>
    </message>
</context>
<context>
    <name>feedbench::PackagesView</name>
    <message>
        <source>%1 (pinned by the solve)</source>
        <translation>%1 (beim Auflösen gepinnt)</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (aus %2)</translation>
    </message>
    <message>
        <source>%1 environment (%2)</source>
        <translation>Umgebung %1 (%2)</translation>
    </message>
    <message>
        <source>%1 environment: unknown</source>
        <translation>Umgebung %1: unbekannt</translation>
    </message>
    <message>
        <source>%1 environment: conflict</source>
        <translation>Umgebung %1: Konflikt</translation>
    </message>
    <message>
        <source>run, final</source>
        <translation>run, endgültig</translation>
    </message>
    <message>
        <source>run_constrained, final</source>
        <translation>run_constrained, endgültig</translation>
    </message>
    <message>
        <source>%1 (name uncertain)</source>
        <translation>%1 (Name unsicher)</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>feedbench::PhaseOutline</name>
    <message>
        <source>Build phase</source>
        <translation>Build-Phase</translation>
    </message>
    <message>
        <source>Go to a phase of the build</source>
        <translation>Zu einer Phase des Builds springen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Rendering the recipe</source>
        <translation>Rezept rendern</translation>
    </message>
    <message>
        <source>Creating environments</source>
        <translation>Umgebungen erstellen</translation>
    </message>
    <message>
        <source>Fetching sources</source>
        <translation>Quellen laden</translation>
    </message>
    <message>
        <source>Running the build script</source>
        <translation>Build-Skript ausführen</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Paketieren</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
</context>
<context>
    <name>feedbench::Picker</name>
    <message>
        <source>(not now)  %1</source>
        <translation>(gerade nicht)  %1</translation>
    </message>
</context>
<context>
    <name>feedbench::ProviderView</name>
    <message>
        <source>The file to find</source>
        <translation>Die gesuchte Datei</translation>
    </message>
    <message>
        <source>A header, library, program or Python module, such as zlib.h, -lz, cmake or yaml</source>
        <translation>Ein Header, eine Bibliothek, ein Programm oder ein Python-Modul, etwa zlib.h, -lz, cmake oder yaml</translation>
    </message>
    <message>
        <source>Searches %1 for %2, and confirms each answer in the package&apos;s own files.</source>
        <translation>Durchsucht %1 für %2 und bestätigt jede Antwort anhand der Dateien des Pakets.</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Channel</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>feedbench::PullRequestController</name>
    <message>
        <source>Review of #%1</source>
        <translation>Prüfung von #%1</translation>
    </message>
    <message>
        <source>Choose Your Clone of %1, or a Folder to Clone It Into</source>
        <translation>Ihren Klon von %1 oder einen Ordner für einen neuen Klon wählen</translation>
    </message>
    <message>
        <source>You are on the branch %1.</source>
        <translation>Sie sind im Branch %1.</translation>
    </message>
    <message>
        <source>git is fetching the branch…</source>
        <translation>git holt den Branch…</translation>
    </message>
</context>
<context>
    <name>feedbench::QuickOpen</name>
    <message>
        <source>File name, or name:line</source>
        <translation>Dateiname oder Name:Zeile</translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation>Passende Dateien</translation>
    </message>
</context>
<context>
    <name>feedbench::ReadingStrip</name>
    <message>
        <source>Stop Diagnosing</source>
        <translation>Diagnose stoppen</translation>
    </message>
    <message>
        <source>Diagnosis progress</source>
        <translation>Fortschritt der Diagnose</translation>
    </message>
    <message>
        <source>Diagnosing %1</source>
        <translation>%1 wird diagnostiziert</translation>
    </message>
</context>
<context>
    <name>feedbench::RebaseView</name>
    <message>
        <source>Settled</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>The text on the left is the file as the patch should leave it</source>
        <translation>Der Text links ist die Datei, wie der Patch sie hinterlassen soll</translation>
    </message>
    <message>
        <source>Leave This File Out</source>
        <translation>Diese Datei auslassen</translation>
    </message>
    <message>
        <source>The patch no longer changes this file</source>
        <translation>Der Patch ändert diese Datei nicht mehr</translation>
    </message>
    <message>
        <source>Accept and Write</source>
        <translation>Annehmen und schreiben</translation>
    </message>
    <message>
        <source>Write the refreshed patches, and drop those that are upstream</source>
        <translation>Die aufgefrischten Patches schreiben und die upstream enthaltenen entfernen</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Upstream, dropped</source>
        <translation>Upstream, entfernt</translation>
    </message>
    <message>
        <source>After the rebase</source>
        <translation>Nach dem Rebase</translation>
    </message>
    <message>
        <source>Before the rebase</source>
        <translation>Vor dem Rebase</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Refreshed</source>
        <translation>Aufgefrischt</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>The recipe has no patches.</source>
        <translation>Das Rezept hat keine Patches.</translation>
    </message>
    <message>
        <source>Unchanged: %1. Refreshed: %2. Dropped: %3. In conflict: %4.</source>
        <translation>Unverändert: %1. Aufgefrischt: %2. Entfernt: %3. Mit Konflikt: %4.</translation>
    </message>
    <message>
        <source>Edit %1 on the left into what the patch should make of it.</source>
        <translation>Bearbeiten Sie %1 links so, wie der Patch die Datei hinterlassen soll.</translation>
    </message>
    <message>
        <source>Patched</source>
        <translation>Gepatcht</translation>
    </message>
    <message>
        <source>New source</source>
        <translation>Neue Quelle</translation>
    </message>
    <message>
        <source>New patch</source>
        <translation>Neuer Patch</translation>
    </message>
    <message>
        <source>Patch as it was</source>
        <translation>Bisheriger Patch</translation>
    </message>
    <message>
        <source>The text still has conflict markers.</source>
        <translation>Der Text enthält noch Konfliktmarken.</translation>
    </message>
</context>
<context>
    <name>feedbench::RecipeChooser</name>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>The recipes of this folder</source>
        <translation>Die Rezepte dieses Ordners</translation>
    </message>
</context>
<context>
    <name>feedbench::Recovery</name>
    <message>
        <source>A damaged copy of unsaved text was set aside as %1.</source>
        <translation>Eine beschädigte Kopie ungespeicherten Texts wurde als %1 gesichert.</translation>
    </message>
    <message>
        <source>Your unsaved text in %1 is back.</source>
        <translation>Ihr ungespeicherter Text in %1 ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1. Its unsaved text is kept for the next start.</source>
        <translation>%1. Der ungespeicherte Text bleibt für den nächsten Start erhalten.</translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: %1</source>
        <translation>Ungespeicherter Text ginge bei einem Absturz verloren: %1</translation>
    </message>
</context>
<context>
    <name>feedbench::RepairController</name>
    <message>
        <source>This recipe has not been repaired.</source>
        <translation>Dieses Rezept wurde noch nicht repariert.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>The repair could not be started.</source>
        <translation>Die Reparatur ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>feedbench::RepairView</name>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Your files change only after a full build has passed. You may close the window meanwhile.</source>
        <translation>Ihre Dateien ändern sich erst, wenn ein vollständiger Build gelungen ist. Sie können das Fenster inzwischen schließen.</translation>
    </message>
    <message>
        <source>The failure that remains: %1</source>
        <translation>Der verbleibende Fehler: %1</translation>
    </message>
    <message>
        <source>Only %1 was built.</source>
        <translation>Nur %1 wurde gebaut.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Edits that were tried</source>
        <translation>Erprobte Änderungen</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>The edits with which it got furthest</source>
        <translation>Die Änderungen, mit denen der Build am weitesten kam</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>End the repair and its build</source>
        <translation>Die Reparatur und ihren Build beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back all of the repair&apos;s edits</source>
        <translation>Alle Änderungen der Reparatur zurücknehmen</translation>
    </message>
    <message>
        <source>Show the Last Build</source>
        <translation>Letzten Build zeigen</translation>
    </message>
    <message>
        <source>Open its log</source>
        <translation>Sein Log öffnen</translation>
    </message>
</context>
<context>
    <name>feedbench::ReportView</name>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Read it all again</source>
        <translation>Alles erneut lesen</translation>
    </message>
</context>
<context>
    <name>feedbench::RerenderController</name>
    <message>
        <source>Migrations</source>
        <translation>Migrationen</translation>
    </message>
    <message>
        <source>Pins and migrations</source>
        <translation>Pins und Migrationen</translation>
    </message>
    <message>
        <source>Joined, and the build number is raised in the editor.</source>
        <translation>Beigetreten, und die Build-Nummer ist im Editor erhöht.</translation>
    </message>
    <message>
        <source>Joined.</source>
        <translation>Beigetreten.</translation>
    </message>
    <message>
        <source>Rerender next, then commit as “%1”.</source>
        <translation>Rendern Sie nun erneut und committen Sie dann als „%1“.</translation>
    </message>
    <message>
        <source>Rerender…</source>
        <translation>Rerendern…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rerender</source>
        <translation>Rerendern</translation>
    </message>
    <message>
        <source>Rerender with conda-smithy</source>
        <translation>Mit conda-smithy rerendern</translation>
    </message>
    <message>
        <source>conda-smithy reads the saved files. Save your changes first?</source>
        <translation>conda-smithy liest die gespeicherten Dateien. Ihre Änderungen zuerst speichern?</translation>
    </message>
</context>
<context>
    <name>feedbench::RerenderView</name>
    <message>
        <source>Rerender</source>
        <translation>Rerendern</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Undo Rerender</source>
        <translation>Rerendern rückgängig machen</translation>
    </message>
    <message>
        <source>Global pins:</source>
        <translation>Globale Pins:</translation>
    </message>
    <message>
        <source>Global pins</source>
        <translation>Globale Pins</translation>
    </message>
    <message>
        <source>The latest conda-forge-pinning (downloads it)</source>
        <translation>Neuestes conda-forge-pinning (wird heruntergeladen)</translation>
    </message>
    <message>
        <source>The installed conda-forge-pinning (offline)</source>
        <translation>Installiertes conda-forge-pinning (offline)</translation>
    </message>
    <message>
        <source>What the rerender changed</source>
        <translation>Was das Rerendern geändert hat</translation>
    </message>
    <message>
        <source>conda-smithy&apos;s output</source>
        <translation>Ausgabe von conda-smithy</translation>
    </message>
    <message>
        <source>conda-smithy writes the CI files anew from the saved recipe. It works on a copy, so stopping is safe. Nothing is staged or committed.</source>
        <translation>conda-smithy schreibt die CI-Dateien aus dem gespeicherten Rezept neu. Es arbeitet auf einer Kopie, Stoppen ist also sicher. Nichts wird gestagt oder committet.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Stopped. The feedstock is as it was.</source>
        <translation>Gestoppt. Der Feedstock ist unverändert.</translation>
    </message>
    <message>
        <source>conda-smithy is running. A large feedstock takes minutes.</source>
        <translation>conda-smithy läuft. Ein großer Feedstock braucht Minuten.</translation>
    </message>
    <message>
        <source>Discarded. The feedstock is as it was.</source>
        <translation>Verworfen. Der Feedstock ist unverändert.</translation>
    </message>
    <message>
        <source>This rerender loses CI jobs (%1), so their packages would no longer be built.</source>
        <translation>Dieses Rerendern verliert CI-Jobs (%1), deren Pakete dann nicht mehr gebaut würden.</translation>
    </message>
    <message>
        <source>No file has been changed yet.</source>
        <translation>Noch wurde keine Datei geändert.</translation>
    </message>
    <message>
        <source>Apply Anyway</source>
        <translation>Trotzdem übernehmen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>CI jobs were removed (%1).</source>
        <translation>CI-Jobs wurden entfernt (%1).</translation>
    </message>
    <message>
        <source>Kept as you changed them meanwhile, and not rerendered: %1.</source>
        <translation>Inzwischen von Ihnen geändert, daher behalten und nicht neu gerendert: %1.</translation>
    </message>
    <message>
        <source>Rerender again to take in your latest changes to %1.</source>
        <translation>Rendern Sie erneut, um Ihre letzten Änderungen an %1 zu übernehmen.</translation>
    </message>
    <message>
        <source>Add any new files with git add --force, or git may ignore them. %1.</source>
        <translation>Fügen Sie neue Dateien mit git add --force hinzu, sonst ignoriert git sie womöglich. %1.</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Review and Commit</source>
        <translation>Durchsehen und committen</translation>
    </message>
    <message>
        <source>The rerender is undone.</source>
        <translation>Das Rerendern wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Kept as you changed them since: %1.</source>
        <translation>Seitdem von Ihnen geändert, daher behalten: %1.</translation>
    </message>
    <message>
        <source>The feedstock is up to date: nothing changed.</source>
        <translation>Der Feedstock ist aktuell: Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Files changed (%1)</source>
        <translation>Geänderte Dateien (%1)</translation>
    </message>
    <message>
        <source>Rerendered. The changes are on disk, neither staged nor committed.</source>
        <translation>Rerendern abgeschlossen. Die Änderungen sind gespeichert, aber weder gestagt noch committet.</translation>
    </message>
</context>
<context>
    <name>feedbench::ReviewView</name>
    <message>
        <source>Against the main branch</source>
        <translation>Gegen den Hauptbranch</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy a comment to post. Feedbench posts nothing itself.</source>
        <translation>Einen Kommentar zum Veröffentlichen kopieren. Feedbench selbst veröffentlicht nichts.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Compared with `%1`, the merge base with `%2`</source>
        <translation>Verglichen mit `%1`, der Merge-Basis mit `%2`</translation>
    </message>
    <message>
        <source>What the change brings</source>
        <translation>Was die Änderung mit sich bringt</translation>
    </message>
    <message>
        <source>The checks find nothing new.</source>
        <translation>Die Prüfungen finden nichts Neues.</translation>
    </message>
</context>
<context>
    <name>feedbench::SavePatchDialog</name>
    <message>
        <source>Save as Patch</source>
        <translation>Als Patch speichern</translation>
    </message>
    <message>
        <source>A new patch</source>
        <translation>Ein neuer Patch</translation>
    </message>
    <message>
        <source>Amend %1</source>
        <translation>%1 ergänzen</translation>
    </message>
    <message>
        <source>What it does, such as Link against librt</source>
        <translation>Was er tut, etwa Link against librt</translation>
    </message>
    <message>
        <source>Always; or a condition, such as osx</source>
        <translation>Immer; oder eine Bedingung, etwa osx</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Files:</source>
        <translation>Dateien:</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;In:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Only for:</source>
        <translation>&amp;Nur für:</translation>
    </message>
</context>
<context>
    <name>feedbench::SearchOptions</name>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
</context>
<context>
    <name>feedbench::SearchView</name>
    <message>
        <source>Find in files</source>
        <translation>In Dateien suchen</translation>
    </message>
    <message>
        <source>Matching lines</source>
        <translation>Passende Zeilen</translation>
    </message>
    <message>
        <source>Only the first %L1 lines</source>
        <translation>Nur die ersten %L1 Zeilen</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
</context>
<context>
    <name>feedbench::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translatorcomment>This whole file is model-translated, and no native speaker has checked it.</translatorcomment>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Font of code:</source>
        <translation>Schrift für &amp;Code:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>The language changes at the next start. Findings stay in English.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Befunde bleiben englisch.</translation>
    </message>
    <message>
        <source>Not found on PATH</source>
        <translation>Nicht im PATH gefunden</translation>
    </message>
    <message>
        <source>Terminal:</source>
        <translation>Terminal:</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>The desktop&apos;s own</source>
        <translation>Standard des Desktops</translation>
    </message>
    <message>
        <source>Work folder:</source>
        <translation>Arbeitsordner:</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>In your data folder</source>
        <translation>In Ihrem Datenordner</translation>
    </message>
    <message>
        <source>Cache size in GB:</source>
        <translation>Cache-Größe in GB:</translation>
    </message>
    <message>
        <source>Bazel remote cache:</source>
        <translation>Bazel-Remote-Cache:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Address of GitHub:</source>
        <translation>Adresse von GitHub:</translation>
    </message>
    <message>
        <source>Address of Azure:</source>
        <translation>Adresse von Azure:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>feedbench::SidePicker</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Type a path, drop or paste</source>
        <translation>Pfad eingeben, ablegen oder einfügen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>A package list, a log or a built package…</source>
        <translation>Eine Paketliste, ein Log oder ein gebautes Paket…</translation>
    </message>
    <message>
        <source>An environment, a feedstock or an output folder…</source>
        <translation>Eine Umgebung, ein Feedstock oder ein Ausgabeordner…</translation>
    </message>
    <message>
        <source>The text on the clipboard</source>
        <translation>Der Text in der Zwischenablage</translation>
    </message>
    <message>
        <source>Choose a File to Compare</source>
        <translation>Datei zum Vergleichen wählen</translation>
    </message>
    <message>
        <source>Choose a Folder to Compare</source>
        <translation>Ordner zum Vergleichen wählen</translation>
    </message>
    <message>
        <source>The clipboard holds no text</source>
        <translation>Die Zwischenablage enthält keinen Text</translation>
    </message>
</context>
<context>
    <name>feedbench::SolveController</name>
    <message>
        <source>Stop Solving</source>
        <translation>Auflösen anhalten</translation>
    </message>
    <message>
        <source>Find the package that has the missing file. This uses the network.</source>
        <translation>Das Paket mit der fehlenden Datei finden. Das nutzt das Netzwerk.</translation>
    </message>
    <message>
        <source>Asking the Channel…</source>
        <translation>Kanal wird gefragt…</translation>
    </message>
    <message>
        <source>Ask the Channel</source>
        <translation>Kanal fragen</translation>
    </message>
    <message>
        <source>This build may fail: %1</source>
        <translation>Dieser Build könnte fehlschlagen: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Which Package</source>
        <translation>Welches Paket</translation>
    </message>
</context>
<context>
    <name>feedbench::SourceController</name>
    <message>
        <source>Show in Source</source>
        <translation>Im Quelltext zeigen</translation>
    </message>
    <message>
        <source>Open the file and the line that this error names. The source is fetched if need be.</source>
        <translation>Datei und Zeile öffnen, die dieser Fehler nennt. Die Quelle wird bei Bedarf geladen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The source as the patches leave it</source>
        <translation>Die Quelle, wie die Patches sie hinterlassen</translation>
    </message>
    <message>
        <source>This is a copy of %1. A build gets your edits once they are a patch.</source>
        <translation>Dies ist eine Kopie von %1. Ein Build erhält Ihre Änderungen erst als Patch.</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>Choose a file and Edit This File. Then save your edits as a patch.</source>
        <translation>Wählen Sie eine Datei und „Diese Datei bearbeiten“. Speichern Sie Ihre Änderungen dann als Patch.</translation>
    </message>
    <message>
        <source>The source or its patches have changed since they were shown. Reload the source.</source>
        <translation>Die Quelle oder ihre Patches haben sich seit der Anzeige geändert. Laden Sie die Quelle neu.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>The patches and the recipe are saved.</source>
        <translation>Die Patches und das Rezept sind gespeichert.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rebase</source>
        <translation>Rebase</translation>
    </message>
    <message>
        <source>The patches on the new source</source>
        <translation>Die Patches auf der neuen Quelle</translation>
    </message>
</context>
<context>
    <name>feedbench::SourceView</name>
    <message>
        <source>Find in Files</source>
        <translation>In Dateien suchen</translation>
    </message>
    <message>
        <source>Edit This File</source>
        <translation>Diese Datei bearbeiten</translation>
    </message>
    <message>
        <source>Open a copy in the editor, to make a patch from it</source>
        <translation>Eine Kopie im Editor öffnen, um daraus einen Patch zu machen</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>Turn your edits of source files into a patch</source>
        <translation>Aus Ihren Änderungen an Quelldateien einen Patch machen</translation>
    </message>
    <message>
        <source>The files of the source</source>
        <translation>Die Dateien der Quelle</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Take the source and the patches that the recipe has now</source>
        <translation>Die Quelle und die Patches nehmen, die das Rezept jetzt hat</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Apply this patch earlier</source>
        <translation>Diesen Patch früher anwenden</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Apply this patch later</source>
        <translation>Diesen Patch später anwenden</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take it out of the recipe, with its comment and its file</source>
        <translation>Ihn samt Kommentar und Datei aus dem Rezept nehmen</translation>
    </message>
    <message>
        <source>The work folder of the build. Files: %1.</source>
        <translation>Der Arbeitsordner des Builds. Dateien: %1.</translation>
    </message>
    <message>
        <source>Files: %1. Patches: %2.</source>
        <translation>Dateien: %1. Patches: %2.</translation>
    </message>
    <message>
        <source>%1 is no file of this source. The build may make it, or a requirement may bring it.</source>
        <translation>%1 ist keine Datei dieser Quelle. Der Build kann sie erzeugen, oder eine Abhängigkeit bringt sie mit.</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>Wählen Sie eine Datei.</translation>
    </message>
    <message>
        <source>%1, changed by %2</source>
        <translation>%1, geändert durch %2</translation>
    </message>
    <message>
        <source>No file holds it.</source>
        <translation>Keine Datei enthält es.</translation>
    </message>
    <message>
        <source>There are more. Type more of it.</source>
        <translation>Es gibt weitere Treffer. Tippen Sie mehr davon.</translation>
    </message>
</context>
<context>
    <name>feedbench::SourcesView</name>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Takes them out of the recipe, as one undo step. Their files stay.</source>
        <translation>Entfernt sie aus dem Rezept, in einem Schritt widerrufbar. Ihre Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Sources and patches</source>
        <translation>Quellen und Patches</translation>
    </message>
    <message>
        <source>Already upstream</source>
        <translation>Schon upstream</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Remove the Upstream Patch</source>
        <translation>Upstream-Patch entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Upstream Patch(es)</source>
        <translation>
            <numerusform>%n Upstream-Patch entfernen</numerusform>
            <numerusform>%n Upstream-Patches entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>Wie oben</translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es)</source>
        <translation>
            <numerusform>%n Patch</numerusform>
            <numerusform>%n Patches</numerusform>
        </translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation>Mit Fuzz</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Patches of %1, for %2</source>
        <translation>Patches von %1, für %2</translation>
    </message>
    <message>
        <source>Rebase the Patches</source>
        <translation>Patches rebasen</translation>
    </message>
    <message>
        <source>What upstream declares differently. Issues has the edits.</source>
        <translation>Was Upstream anders angibt. Die Änderungen stehen unter Probleme.</translation>
    </message>
    <message>
        <source>From git</source>
        <translation>Aus git</translation>
    </message>
    <message>
        <source>%1 clean</source>
        <translation>%1 sauber</translation>
    </message>
    <message>
        <source>%1 fuzzy</source>
        <translation>%1 mit Fuzz</translation>
    </message>
    <message>
        <source>%1 failing</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 already upstream</source>
        <translation>%1 schon upstream</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 nicht geprüft</translation>
    </message>
    <message>
        <source>A source could not be fetched.</source>
        <translation>Eine Quelle konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>The recipe has no patches.</source>
        <translation>Das Rezept hat keine Patches.</translation>
    </message>
    <message>
        <source>Patches: %1.</source>
        <translation>Patches: %1.</translation>
    </message>
</context>
<context>
    <name>feedbench::SplitView</name>
    <message>
        <source>Close the split</source>
        <translation>Die Teilung schließen</translation>
    </message>
</context>
<context>
    <name>feedbench::StatusBar</name>
    <message>
        <source>Build progress</source>
        <translation>Build-Fortschritt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>short of memory or disk space</source>
        <translation>Arbeitsspeicher oder Speicherplatz knapp</translation>
    </message>
    <message>
        <source>%1 more to go</source>
        <translation>noch %1 ausstehend</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Repository not readable</source>
        <translation>Repository nicht lesbar</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>On %1, %2 changed</source>
        <translation>Auf %1, %2 geändert</translation>
    </message>
</context>
<context>
    <name>feedbench::ToolInstaller</name>
    <message>
        <source>This recipe needs %1. Feedbench can install it from conda-forge, apart from your own environments.</source>
        <translation>Dieses Rezept braucht %1. Feedbench kann es von conda-forge installieren, getrennt von Ihren Umgebungen.</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation>%1 wird installiert…</translation>
    </message>
    <message>
        <source>%1 is installed. You can build now.</source>
        <translation>%1 ist installiert. Sie können jetzt bauen.</translation>
    </message>
</context>
<context>
    <name>feedbench::Treemap</name>
    <message>
        <source>Map of changes in size</source>
        <translation>Karte der Größenänderungen</translation>
    </message>
    <message>
        <source>The list beside the map holds the same entries.</source>
        <translation>Die Liste neben der Karte enthält dieselben Einträge.</translation>
    </message>
    <message>
        <source>Nothing changed in size.</source>
        <translation>Keine Größe hat sich geändert.</translation>
    </message>
</context>
<context>
    <name>feedbench::TreemapPane</name>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Back to the folder above (Backspace)</source>
        <translation>Zum übergeordneten Ordner (Rücktaste)</translation>
    </message>
    <message>
        <source>Changes in size</source>
        <translation>Größenänderungen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>all files</source>
        <translation>allen Dateien</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantBox</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>No variant</source>
        <translation>Keine Variante</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantFilesDialog</name>
    <message>
        <source>Variant Files</source>
        <translation>Variantendateien</translation>
    </message>
    <message>
        <source>A later file overrides an earlier one. Files that you add are remembered for %1. Previews, solves and builds all use them.</source>
        <translation>Eine spätere Datei überschreibt eine frühere. Hinzugefügte Dateien werden für %1 gemerkt. Vorschau, Auflösen und Builds verwenden sie.</translation>
    </message>
    <message>
        <source>Variant files</source>
        <translation>Variantendateien</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add Variant Files</source>
        <translation>Variantendateien hinzufügen</translation>
    </message>
    <message>
        <source>The repository</source>
        <translation>Das Repository</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>Von Ihnen hinzugefügt</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>Das Rezept</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantListModel</name>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>skipped, line %1</source>
        <translation>übersprungen, Zeile %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Solves</source>
        <translation>Auflösbar</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantTable</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantTools</name>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>On CI: %1</source>
        <translation>In der CI: %1</translation>
    </message>
    <message>
        <source>Last build: %1</source>
        <translation>Letzter Build: %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Every variant by every output</source>
        <translation>Alle Varianten und Outputs</translation>
    </message>
</context>
<context>
    <name>feedbench::VariantsPane</name>
    <message>
        <source>Filter variants</source>
        <translation>Varianten filtern</translation>
    </message>
    <message>
        <source>Rendered recipe</source>
        <translation>Gerendertes Rezept</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>Gerendert</translation>
    </message>
    <message>
        <source>The recipe has an error. This is its last good preview.</source>
        <translation>Das Rezept hat einen Fehler. Dies ist die letzte gültige Vorschau.</translation>
    </message>
    <message>
        <source>The recipe does not render; see Issues.</source>
        <translation>Das Rezept lässt sich nicht rendern; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>This recipe gets conda-forge&apos;s pinning.</source>
        <translation>Für dieses Rezept gilt das Pinning von conda-forge.</translation>
    </message>
    <message>
        <source>This recipe needs conda-forge&apos;s pinning, which is not installed.</source>
        <translation>Dieses Rezept braucht das Pinning von conda-forge, das nicht installiert ist.</translation>
    </message>
</context>
<context>
    <name>feedbench::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Edit, preview, build and repair conda recipes.</source>
        <translation>conda-Rezepte bearbeiten, prüfen, bauen und reparieren.</translation>
    </message>
    <message>
        <source>You can also drop a feedstock, a log or an environment on this window.</source>
        <translation>Sie können auch einen Feedstock, ein Log oder eine Umgebung in dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>feedbench::WhatIfField</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>What if key=value…</source>
        <translation>Was, wenn key=value…</translation>
    </message>
    <message>
        <source>Variant values to try, such as python=3.13. No file changes. Down lists the keys.</source>
        <translation>Variantenwerte zum Ausprobieren, etwa python=3.13. Keine Datei ändert sich. Pfeil nach unten listet die Schlüssel.</translation>
    </message>
</context>
<context>
    <name>feedbench::Workbench</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Issues (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Show these panes</source>
        <translation>Diese Bereiche anzeigen</translation>
    </message>
    <message>
        <source>Fold these panes away</source>
        <translation>Diese Bereiche einklappen</translation>
    </message>
</context>
</TS>
