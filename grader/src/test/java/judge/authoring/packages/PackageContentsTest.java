package judge.authoring.packages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.authoring.packages.InventedPackage.NEW;
import static judge.authoring.packages.InventedPackage.judged;
import static judge.authoring.packages.InventedPackage.printing;
import static judge.authoring.packages.InventedPackage.result;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import judge.Fixtures;
import judge.authoring.ProblemSettingTest;
import judge.engine.judging.Judgement;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A package's links, limits, added files and submissions mean what the formats say. */
@Tag("slow")
class PackageContentsTest {
    @TempDir
    Path folder;

    private InventedPackage plain(String settings) {
        return new InventedPackage(folder, settings).cases("sample", 1, 1).cases("secret", 2, 3);
    }

    /** Links are names and targets in turn. */
    private Path zipped(InventedPackage source, String... links) throws IOException {
        Path file = folder.resolve("package.zip");
        try (var zip = new ZipArchiveOutputStream(file);
                var files = Files.walk(source.root)) {
            for (Path one : files.filter(Files::isRegularFile).toList()) {
                zip.putArchiveEntry(new ZipArchiveEntry(folder.relativize(one).toString()));
                zip.write(Files.readAllBytes(one));
                zip.closeArchiveEntry();
            }
            for (int i = 0; i < links.length; i += 2) {
                var link = new ZipArchiveEntry("package/" + links[i]);
                link.setUnixMode(0120777);
                zip.putArchiveEntry(link);
                zip.write(links[i + 1].getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return file;
    }

    @Test
    void linksInAZipLeadToFilesFoldersAndOtherLinks() throws IOException {
        var source = plain(NEW);
        Problem problem = source.imported(zipped(
                source,
                "data/secret/4.in",
                "more/001.in",
                "data/secret/4.ans",
                "../sample/001.ans",
                "data/secret/more",
                "../sample"));
        assertThat(CaseFiles.load(problem, "secret"))
                .extracting(one -> one.arguments().get(0).asText())
                .containsExactly("2\n", "3\n", "1\n", "1\n");
        assertThat(result(problem, "n")).isEqualTo("AC 100/100");
    }

    @ParameterizedTest
    @CsvSource({
        "../../../elsewhere,out of the package",
        "/problem.yaml,out of the package",
        "4.in,in a circle",
        "absent,no such file"
    })
    void aLinkThatLeadsNowhereInThePackageIsRefused(String target, String reason) throws IOException {
        var source = plain(NEW).with("data/secret/4.ans", "4");
        source.isRefused(zipped(source, "data/secret/4.in", target), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            python3/helper.py   | def same(n): return n | PYTHON | from helper import same\\nprint(same(input()))
            default/__main__.py | import solution\\nprint(solution.same(input())) | PYTHON | def same(n): return n
            java/Helper.java    | class Helper { static int read() { return new java.util.Scanner(System.in).nextInt(); } } | JAVA | class A { public static void main(String[] a) { System.out.println(Helper.read()); } }
            java/Main.java      | class Main { public static void main(String[] a) { System.out.println(Solution.same(new java.util.Scanner(System.in).nextInt())); } } | JAVA | class Solution { static int same(int n) { return n; } }
            cpp/grader.cpp      | #include <iostream>\\nint same(int);\\nint main() { int n; std::cin >> n; std::cout << same(n); } | CPP | int same(int n) { return n; }
            cpp/same.h          | inline int same(int n) { return n; } | CPP | #include "same.h"\\nint main() { int n; cin >> n; cout << same(n); }
            """)
    void includedFilesJoinEachSolution(String file, String text, LanguageId language, String solution) {
        Fixtures.require(language);
        Judgement judgement =
                judged(plain(NEW).with("include/" + file, text).imported(), language, solution.replace("\\n", "\n"));
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.AC);
    }

    @Test
    void theStatementShowsWhatThePackageWantsShownAndTheAnswerStillDecides() {
        Problem problem = plain(NEW)
                .with("data/sample/001.ans.statement", "one")
                .with("data/sample/001.in.statement", "1 ...")
                .imported();
        assertThat(problem.shownExamples()).singleElement().satisfies(one -> {
            assertThat(one.arguments().get(0).asText()).isEqualTo("1 ...");
            assertThat(one.expected().asText()).isEqualTo("one");
        });
        assertThat(result(problem, "n")).isEqualTo("AC 100/100");
    }

    @Test
    void onlyAsciiLettersAreFoldedAndOnlySixCharactersAreSpace() {
        Comparison folding = plain(NEW).imported().comparison();
        Function<String, Case> expecting = text -> new Case("secret", 1, List.of(), new Value.Text(text));
        assertThat(folding.matchesOutput(expecting.apply("Yes päivä"), "yES\u000BPäIVä"))
                .isTrue();
        assertThat(folding.matchesOutput(expecting.apply("päivä"), "PÄIVÄ")).isFalse();
        assertThat(folding.matchesOutput(expecting.apply("a b"), "a\u001Cb")).isFalse();
    }

    @Test
    void aCaseWhoseNameTheFormatIgnoresIsLeftOut() {
        Problem problem = plain(NEW)
                .with("data/secret/002 copy.in", "2")
                .with("data/secret/002 copy.ans", "stale")
                .imported();
        assertThat(result(problem, "n")).isEqualTo("AC 100/100");
    }

    @Test
    void statedLimitsOnLanguagesSourceAndOutputHold() {
        Problem problem = plain(
                        "problem_format_version: 2025-09\nlanguages: [java, rust]\nlimits: {time_limit: 2, code: 1, output: 1}")
                .imported();
        assertThat(judged(problem, LanguageId.PYTHON, "print(input())").message())
                .contains("must be solved in Java");
        assertThat(result(problem, "n" + " ".repeat(1024))).startsWith("CE");
        assertThat(result(problem, "n + \" \".repeat(1 << 20)")).startsWith("OLE");
        assertThat(result(problem, "n + \" \".repeat(1 << 19)")).startsWith("AC");
    }

    @ParameterizedTest
    @CsvSource({
        "'limits: {time_multiplier: 1}',1000",
        "'{problem_format_version: 2025-09, limits: {time_resolution: 7}}',7000"
    })
    void aTimeLimitThatIsNotStatedFollowsFromTheAcceptedSolutions(String settings, long millis) {
        Problem problem = plain(settings)
                .with("submissions/accepted/A.java", printing("n"))
                .imported();
        assertThat(problem.limits(LanguageId.JAVA).cpuMillis()).isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml                  | validator_flag: case_sensitive       | Did you mean 'validator_flags'
            problem.yaml                  | validator_flags: float_tolerence 1   | no flag "float_tolerence"
            problem.yaml                  | validator_flags:case_sensitive       | problem.yaml has no keys
            problem.yaml                  | limits: memory:64                    | 'limits' in problem.yaml has no keys
            data/secret/testdata.yaml     | on_reject:continue                   | testdata.yaml has no keys
            data/secret/testdata.yaml     | output_validator_flag: case_sensitive | Did you mean 'output_validator_flags'
            data/secret/002.yaml          | output_validator_arg: [x]            | Did you mean 'output_validator_args'
            problem.yaml                  | limits: {output: 64}                 | 'output' is 64
            problem.yaml                  | limits: {memory: 8}                  | 'memory' is 8
            problem.yaml                  | limits: {time_limit: 0.001}          | outside 0.05 to 600
            problem.yaml                  | allow_file_writing: true             | may write files
            problem.yaml                  | languages: [haskell]                 | solved in haskell
            problem.yaml                  | problem_format_version: 2031-01      | format "2031-01"
            static_validator/v.py         | pass                                 | static validator
            include/default/words.txt     | aardvark                             | no source file
            data/secret/002.yaml          | args: [x]                            | arguments or files
            output_validator/v.hs         | main = return ()                     | none in Java
            output_validator/V.java       | class V {                            | does not compile
            submissions/accepted/a.hs     | main = interact id                   | .timelimit
            """)
    void whatCannotBeHonouredIsRefused(String file, String text, String reason) {
        plain("name: T").with(file, text).isRefused(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"name:\u00A0T\nvalidator_flags: case_sensitive", "name: T\n---\nvalidator_flags: case_sensitive"
            })
    void settingsThatWouldBeReadInPartAreRefused(String settings) {
        plain(settings).isRefused("not valid YAML");
    }

    @Test
    void anAliasStandsForItsAnchorsValue() {
        Problem problem = plain("limits: {validation_memory: &most 512, memory: *most, time_limit: 1}")
                .imported();
        assertThat(problem.limits(LanguageId.JAVA).memoryMegabytes()).isEqualTo(512);
    }

    @Test
    void aValidatorIsRefusedIfThereAreSeveralOrItsScriptDoesMore() {
        var source = plain("validation: custom")
                .with("output_validators/a/v.py", "exit(42)")
                .with("output_validators/a/run", "#!/bin/sh\\npython3 v.py --strict \"$@\"");
        source.isRefused("more than compile or start");
        source.with("output_validators/b.py", "exit(43)").isRefused("Several output validators");
    }

    @Test
    void eachSubmissionMustGetWhatItsFolderItsTagOrTheListSays() {
        String half = printing("Math.min(n, 2)");
        Problem problem = plain(NEW + "type: scoring")
                .with("submissions/accepted/two/A.java", printing("B.same(n)"))
                .with("submissions/accepted/two/B.java", "class B { static int same(int n) { return n; } }")
                .with("submissions/accepted/Tagged.java", "// @EXPECTED_RESULTS@: RUN-ERROR, WRONG-ANSWER\n" + half)
                .with("submissions/rejected/Half.java", half)
                .with("submissions/rejected/Misscored.java", half)
                .with("submissions/wrong_answer/no-split/Solution.java", printing("n"))
                .with(
                        "submissions/submissions.yaml",
                        "rejected/*: {score: [40, 60]}\nrejected/{Misscored,Other}.java: {score: 10}")
                .imported();
        var checked = ProblemSettingTest.verify(problem.folder());
        assertThat(checked.passed())
                .asString()
                .contains("reference/two: AC", "other/Tagged.java: WA", "other/Half.java: WA, 50 points");
        assertThat(checked.faults())
                .hasSize(2)
                .asString()
                .contains(
                        "wrong-answer/no-split must get WA, but gets AC",
                        "Misscored.java must earn 10 points, but earns 50");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#!/usr/bin/env python2\\nprint(input())'                               | b.java
            print input()                                                           | b.java
            read = raw_input\\nprint(read())                                        | b.java
            for i in xrange(1): print(input())                                      | b.java
            print(input())  # not raw_input                                         | a.py
            xrange = range\\nfor i in xrange(1): print(input())                     | a.py
            try: input = raw_input\\nexcept NameError: pass\\nprint(input())        | a.py
            """)
    void aSolutionInPython2IsNeverTheReference(String python, String reference) {
        Problem problem = plain(NEW)
                .with("submissions/accepted/a.py", python)
                .with("submissions/accepted/b.java", printing("n"))
                .imported();
        assertThat(Solutions.reference(problem).name()).isEqualTo("reference/" + reference);
    }

    @Test
    void aLegacyCrashMayBeWrongFirst() {
        Problem problem = plain("name: T")
                .with("submissions/accepted/A.java", printing("n"))
                .with("submissions/run_time_error/Late.java", printing("6 / (3 - n)"))
                .with("submissions/run_time_error/Never.java", printing("0"))
                .imported();
        assertThat(ProblemSettingTest.verify(problem.folder()).faults())
                .singleElement()
                .asString()
                .contains("Never.java must get RE");
    }

    @ParameterizedTest
    @CsvSource({"63,AC", "65,MLE"})
    void aProgramInCppJustOverTheMemoryLimitFails(int megabytes, Verdict verdict) {
        Fixtures.require(LanguageId.CPP);
        Assumptions.assumeTrue(Fixtures.SANDBOX.isLinux(), "only Linux limits a process's memory");
        String source = "int main() { int n; cin >> n; vector<char> v(" + megabytes
                + " << 20, n); volatile char* p = v.data(); cout << +p[n]; }";
        assertThat(judged(plain("limits: {memory: 64}").imported(), LanguageId.CPP, source)
                        .verdict())
                .isEqualTo(verdict);
    }
}
