<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.feedbench.Feedbench</id>
  <name>Feedbench</name>
  <summary>Edit, build and diagnose conda recipes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>BSD-3-Clause</project_license>
  <description>
    <p>
      Feedbench is a workbench for conda recipes. It shows every variant of a recipe as you type, warns of failures
      before the build, runs the build, and turns a failed log into its cause and a fix.
    </p>
    <ul>
      <li>Live previews of meta.yaml and recipe.yaml, for all variants</li>
      <li>Diagnosis of conda-build, rattler-build, Bazel and CUDA logs</li>
      <li>Comparison of environments, variants, packages and builds</li>
    </ul>
  </description>
  <launchable type="desktop-id">feedbench.desktop</launchable>
  <provides>
    <binary>feedbench</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
