package judge.practice.cli;

import static java.util.stream.Collectors.joining;
import static judge.Classes.PARTLY;
import static judge.Classes.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.app.Cli;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code submit} on a folder, and on a notebook. */
class SeveralFilesTest {
    @TempDir
    Path folder;

    private static final Map<LanguageId, Map<String, String>> PROJECTS = Map.of(
            LanguageId.JAVA,
            Map.of(
                    "src/hw/Solution.java",
                            "package hw;\nimport util.Rule;\nclass Solution implements Game { public boolean canWinNim(int n) { return Rule.rest(n) != 0; } }",
                    "src/hw/Game.java", "package hw; interface Game { boolean canWinNim(int n); }",
                    "src/util/Rule.java",
                            "package util;\npublic class Rule {\n public static int rest(int n) { return n % 4; }\n}",
                    "src/hw/Unused.java", "class Unused { broken",
                    "test/SolutionTest.java",
                            "import org.junit.Test; class SolutionTest { @Test void canWinNim() { new Solution(); } }"),
            LanguageId.PYTHON,
            Map.of(
                    "nim.py",
                            "from lib.rule import rest\nclass Solution:\n  def canWinNim(self, n): return rest(n) != 0",
                    "lib/__init__.py", "# A package.",
                    "lib/rule.py",
                            "from . import sizes\ndef rest(n):\n  return n % 4 + sizes.NONE\nif __name__ == '__main__': input()",
                    "lib/sizes.py", "NONE = 0",
                    "test_nim.py", "import unittest, nim\ndef canWinNim(n): pass"),
            LanguageId.CPP,
            Map.of(
                    "nim.cpp",
                            "#include \"include/rule.h\"\nclass Solution { public: bool canWinNim(int n) { return rest(n) != 0; } };\nint main() {}",
                    "include/rule.h", "#pragma once\n#include <vector>\nint rest(int n);",
                    "rule.cpp",
                            "#include \"include/rule.h\"\nint main() { return 0; }\nint rest(int n) { return n % 4; }"),
            LanguageId.C,
            Map.of(
                    "nim.c",
                    "#include \"include/rule.h\"\nbool canWinNim(int n) { return rest(n) != NONE; }",
                    "include/rule.h",
                    "#define NONE 0\nint rest(int n);",
                    "rule.c",
                    "#include \"include/rule.h\"\n\nint rest(int n) { return n % 4; }"),
            LanguageId.JAVASCRIPT,
            Map.of(
                    "nim.js",
                    "const { rest } = require('./lib/rule');\nvar canWinNim = function (n) { return rest(n) !== 0; };",
                    "lib/rule.js",
                    "exports.rest = rest;\nfunction rest(n) {\n return Number(BigInt(n % 4)); }",
                    "node_modules/other/index.js",
                    "var canWinNim = function (n) { return true; };"),
            LanguageId.TYPESCRIPT,
            Map.of(
                    "nim.ts",
                    "import { rest } from './lib/rule.js';\nexport function canWinNim(n: number): boolean { return rest(n) !== 0; }",
                    "lib/rule.ts",
                    "type Heap = number;\nexport function rest(n: Heap): Heap {\n return Number(BigInt(n % 4)); }"),
            LanguageId.GO,
            Map.of(
                    "nim.go",
                    "package nim\ntype Rule struct{}\nfunc canWinNim(n int) bool { return Rule{}.rest(n) != 0 }",
                    "rule.go",
                    "package nim\n\nfunc (Rule) rest(n int) int { return n % 4 }",
                    "nim_test.go",
                    "package nim\nimport \"testing\"\nfunc TestNim(t *testing.T) { canWinNim(1) }"),
            LanguageId.RUST,
            Map.of(
                    "src/lib.rs",
                    "pub mod rule;\nimpl Solution { pub fn can_win_nim(n: i32) -> bool { rule::rest(n) != 0 } }",
                    "src/rule.rs",
                    "//! The rule.\npub fn rest(n: i32) -> i32 {\n n % 4 }"));

    private JsonNode submit(LanguageId language, String helpersRule, String... options) throws IOException {
        Fixtures.require(language);
        PROJECTS.get(language)
                .forEach((path, text) ->
                        TextFiles.write(folder.resolve("work").resolve(path), text.replace("n % 4", helpersRule)));
        return new Cli(folder)
                .run(Stream.concat(Stream.of("submit", "work", "--json"), Stream.of(options))
                        .toArray(String[]::new))
                .json();
    }

    private static String helper(LanguageId language) {
        return PROJECTS.get(language).entrySet().stream()
                .filter(file -> file.getValue().contains("n % 4"))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    @ParameterizedTest
    @EnumSource
    void aMistakeInAHelperIsFoundInItsFile(LanguageId language) throws IOException {
        JsonNode result = submit(language, "n % 5", "--fix");
        assertThat(result.get("verdict").asText()).isEqualTo("WA");
        assertThat(result.at("/fix/file").asText() + ":" + result.at("/fix/line") + " "
                        + result.at("/fix/to").asText())
                .isEqualTo(helper(language) + ":3 4");
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aCompileErrorAndACrashNameTheHelper(LanguageId language) throws IOException {
        JsonNode broken = submit(language, "n % % 4");
        assertThat(broken.get("message").asText()).startsWith("Line 3 of " + helper(language) + ": ");
        assertThat(broken.get("details").asText()).contains(helper(language) + ":3", "n % % 4");
        JsonNode crashed = submit(language, "8 % (n % 4)");
        assertThat(crashed.get("verdict").asText()).isEqualTo("RE");
        assertThat(crashed.get("message").asText()).endsWith("(line 3 of " + helper(language) + ")");
        assertThat(crashed.get("details").asText()).contains("at " + helper(language) + ":3");
    }

    @Test
    void aBrokenFileThatOnlySharesAWordCostsNothing() throws IOException {
        TextFiles.write(
                folder.resolve("work/A.java"),
                "class A { boolean canWinNim(int n) { int Table = 4; return n % Table != 0; } }");
        TextFiles.write(folder.resolve("work/Table.java"), "class Table { broken }");
        new Cli(folder).run("submit", "nim-game", "work").succeeded();
    }

    @Test
    void rivalsAndAnEmptyFolderAreRefused() throws IOException {
        Files.createDirectory(folder.resolve("work"));
        new Cli(folder).run("submit", "nim-game", "work").wasRefused("holds no source file");
        TextFiles.write(folder.resolve("work/A.java"), RIGHT);
        TextFiles.write(folder.resolve("work/B.java"), PARTLY);
        new Cli(folder).run("submit", "nim-game", "work").wasRefused("A.java, B.java", "Name one file");
    }

    @Test
    void aNotebookIsItsCodeCells() throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        TextFiles.write(folder.resolve("hw.ipynb"), """
                {"cells": [
                 {"cell_type": "markdown", "source": ["def canWinNim(n): not code"]},
                 {"cell_type": "code", "source": ["%%bash\\n", "ls -l /"]},
                 {"cell_type": "code", "outputs": [{"text": "OUTPUT"}],
                  "source": ["%%time\\n", "class Solution:\\n", "  def canWinNim(self, n): return n % 4 != 0"]},
                 {"cell_type": "code", "source": "class Solution:\\n  def divisorGame(self, n): return True"}]}
                """.replace("OUTPUT", "x".repeat(300_000)));
        new Cli(folder).run("run", "nim-game", "hw.ipynb").succeeded();
        TextFiles.write(folder.resolve("hw.ipynb"), "{\"cells\": [");
        new Cli(folder).run("run", "nim-game", "hw.ipynb").wasRefused("hw.ipynb", "not valid JSON");
    }

    @net.jqwik.api.Property(seed = "14", tries = 200)
    void everyLineOfTheWholeIsALineOfItsFile(@net.jqwik.api.ForAll Random random) {
        List<Source> files = IntStream.range(0, 2 + random.nextInt(3))
                .mapToObj(file -> new Source(
                        "f" + file,
                        LanguageId.JAVA,
                        IntStream.rangeClosed(1, 1 + random.nextInt(4))
                                .mapToObj(line -> "f" + file + ":" + line)
                                .collect(joining("\n", "", "\n".repeat(random.nextInt(3))))))
                .toList();
        Source whole = Source.of(files);
        assertThat(whole.parts())
                .extracting(Source.Part::name)
                .isEqualTo(files.stream().map(Source::fileName).toList());
        assertThat(IntStream.rangeClosed(1, 30).filter(line -> whole.line(line).startsWith("f")))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(whole.place(line)).hasToString(whole.line(line)));
    }
}
