package judge.engine.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.diagnosis.OwnCode;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.engine.sandbox.Sandbox;
import judge.marking.similarity.Fingerprint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every language must do. Each subclass adds only the few lines that differ. */
abstract class LanguageContract {
    /** One TLE of each language stays among the quick tests. */
    private static final String WAITS_FOR_A_LIMIT = "(TLE-(?!catches-everything)|AC-waits|CE-template-explosion).*";

    private static final Problem COINS = Fixtures.CATALOG.find("coins-in-a-line");
    private static final String EVERY_OTHER_START_IS_KILLED = """
            #!/bin/sh
            if [ -s "$0.killed" ]; then
                : > "$0.killed"
                exec '%s' "$@"
            fi
            echo yes > "$0.killed"
            kill -9 $$
            """;

    abstract LanguageId language();

    /** A solution of coins-in-a-line with this text in a comment, indented with spaces. */
    abstract String solution(String comment);

    @BeforeEach
    void needsTheLanguage() {
        Fixtures.require(language());
    }

    @Test
    void itsSolutionsCanBeComparedAndSearchedForAFix() {
        Source source = Fixtures.source(language(), solution("any"));
        assertThat(OwnCode.of(source, false).tokens())
                .map(Lexer.Token::text)
                .contains("%", "3")
                .doesNotContain("any");
        assertThat(new Fingerprint("one", source, Set.copyOf(COINS.methodNames())).tokens())
                .isGreaterThan(4);
    }

    @TestFactory
    Stream<DynamicTest> verdicts() {
        return fixtures("verdicts").filter(test -> !test.getDisplayName().matches(WAITS_FOR_A_LIMIT));
    }

    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> verdictsThatWaitForALimit() {
        return fixtures("verdicts").filter(test -> test.getDisplayName().matches(WAITS_FOR_A_LIMIT));
    }

    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return fixtures("pasted");
    }

    private Stream<DynamicTest> fixtures(String kind) {
        List<Path> files = TextFiles.list(
                Fixtures.TESTDATA.resolve(kind).resolve(language().code()));
        assertThat(files).hasSizeGreaterThan(10);
        return files.stream().map(file -> DynamicTest.dynamicTest(TextFiles.name(file), () -> check(file)));
    }

    private void check(Path file) {
        Source source = SourceFiles.read(file);
        if (file.toString().contains("too-many-threads")) {
            Fixtures.requireBubblewrap();
        }
        assumeFalse(
                Fixtures.IS_WINE && TextFiles.name(file).matches("MLE-.*\\.py"),
                "Wine does not enforce a job's limits");
        assumeFalse(
                !Fixtures.SANDBOX.isLinux() && TextFiles.name(file).matches("MLE-(mapping|unchecked-malloc)\\..*"),
                "only Linux counts memory that is mapped and never used");
        assumeFalse(
                !Fixtures.SANDBOX.isLinux() && TextFiles.name(file).matches("SV-(socket\\.rs|file\\.go)"),
                "only Linux has a filter of system calls");
        assumeFalse(
                OS.WINDOWS.isCurrentOs() && file.endsWith("RE-endless-recursion-on-a-large-stack.java"),
                "Windows' JVM spends more than the memory limit on finding that so large a stack is full");
        Problem problem =
                Fixtures.CATALOG.find(directives(source, "problem").findFirst().orElse("coins-in-a-line"));
        List<Case> cases = new ArrayList<>(problem.examples());
        cases.add(CaseFiles.load(problem).stream()
                .max(Comparator.comparing(Case::arguments, SmallInputs.bySize()))
                .orElseThrow());
        Judgement judgement;
        try (Trial trial = Fixtures.JUDGE.open(
                problem, source, directives(source, "class").findFirst().orElse(""), Author.OWNER)) {
            judgement = trial.judge(cases, Trial.Extent.TO_FIRST_FAILURE, result -> {});
        }
        String said = judgement.message() + "\n" + judgement.details();
        assertThat(source.language()).isEqualTo(language());
        assertThat(judgement.verdict().name())
                .as("%s: %s", file.getFileName(), said)
                .isEqualTo(TextFiles.name(file).split("-")[0]);
        assertThat(said).as("the judge's own code").doesNotContain("judge.engine.worker", "judge_", "judge-driver");
        assumeFalse(
                file.endsWith("TLE-endless-empty-loop.cpp")
                        && Fixtures.JUDGE.language(language()).toolchain().contains("clang version 14."),
                "Clang 14 gives the jump of an empty loop no line");
        assumeFalse(
                OS.WINDOWS.isCurrentOs() && TextFiles.name(file).matches("TLE-.*\\.[jt]s"),
                "Windows has no signal by which Node.js could be asked for its line");
        boolean blocksSignals = file.toString().matches(".*(uninterruptibly|catches-everything)\\.cpp");
        if (judgement.verdict() == Verdict.TLE && !blocksSignals) {
            assertThat(judgement.message()).as("where it was stopped").containsPattern("\\(line \\d+\\)$");
        }
        directives(source, "expect").forEach(text -> assertThat(said).contains(text));
        directives(source, "expect note")
                .forEach(
                        text -> assertThat(String.join("\n", judgement.notes())).contains(text));
        directives(source, "expect printed")
                .forEach(text -> assertThat(
                                judgement.cases().get(0).outcome().usage().printed())
                        .contains(text));
        assertThat(ProcessHandle.current().descendants())
                .as("processes left behind")
                .isEmpty();
    }

    private static Stream<String> directives(Source source, String name) {
        return Pattern.compile("(?m)^(?://|#) " + name + ": (.*)")
                .matcher(source.text())
                .results()
                .map(match -> match.group(1));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,true,解法 решение",
        "UTF-16LE,true,解法",
        "UTF-16BE,true,解法",
        "UTF-16LE,false,解法",
        "GBK,false,硬币排成线的解法",
        "windows-1252,false,plain words",
        "windows-1252,false,Hyvää päivää ja näkemiin"
    })
    void anyEncodingWithCrlfAndNoBreakSpacesReadsLikeACleanFile(String charset, boolean marked, String comment) {
        String clean = solution(comment);
        String saved = (marked ? "\uFEFF" : "")
                + clean.replace("\n", "\r\n").replace("    ", charset.equals("GBK") ? "    " : "\u00A0".repeat(4));
        assertThat(SourceFiles.decode(language().starterFile(), saved.getBytes(Charset.forName(charset)), null)
                        .text())
                .isEqualTo(clean);
    }

    @Test
    void aCommentInOtherScriptsIsAccepted() {
        assertThat(Fixtures.onSamples(
                                Fixtures.JUDGE,
                                "coins-in-a-line",
                                Fixtures.source(language(), solution("解法 решение 🎲")))
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone-game-iii", "chessboard-game"})
    void theStarterIsRecognisedOnceItReturnsSomething(String slug) {
        String starter = Fixtures.JUDGE.language(language()).starter(Fixtures.CATALOG.find(slug));
        String filled = starter.replace("pass", "return 'Nobody'")
                .replaceFirst(
                        " \\{\n +\n",
                        " { return \"Nobody\"" + (language() == LanguageId.RUST ? ".into()" : "") + ";\n");
        assertThat(Fixtures.onSamples(Fixtures.JUDGE, slug, Fixtures.source(language(), filled))
                        .message())
                .contains("returned \"Nobody\"");
    }

    private Trial open(Judge judge) {
        return judge.open(COINS, Fixtures.source(language(), solution("")), "", Author.OWNER);
    }

    /** One case, and so no helper, whose processes would come and go at times of their own. */
    private static void assertPasses(Trial trial) {
        CaseResult result =
                trial.attempt(COINS.examples().get(0), trial.request().limits());
        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
    }

    private static void killWorkers() {
        assertThat(ProcessHandle.current().descendants().toList())
                .isNotEmpty()
                .allSatisfy(ProcessHandle::destroyForcibly);
    }

    @Test
    void aWorkerKilledFromOutsideIsReplacedWithoutBlame() {
        try (Trial trial = open(Fixtures.JUDGE)) {
            assertPasses(trial);
            killWorkers();
            assertPasses(trial);
            killWorkers();
            assertThat(trial.sweep(
                            List.of(COINS.examples().get(0).arguments()),
                            trial.request().limits()))
                    .isPresent();
        }
    }

    @Test
    void aProcessKilledAsItStartsIsStartedAgainButOnlyOnce(@TempDir Path folder) throws IOException {
        // Fills the cache, which is built by several processes at once.
        open(Fixtures.JUDGE).close();
        try (Sandbox sandbox = Fixtures.sandboxBehind(folder, EVERY_OTHER_START_IS_KILLED);
                Trial trial = open(Fixtures.judge(sandbox, true))) {
            assertThat(sandbox.lack()).isEmpty();
            assertPasses(trial);
            Files.writeString(folder.resolve("bwrap"), "#!/bin/sh\nkill -9 $$\n");
            trial.refresh();
            Outcome outcome = trial.run(
                    COINS.examples().get(0).arguments(), trial.request().limits());
            assertThat(outcome.verdict()).isEqualTo(Verdict.JE);
            assertThat(outcome.message()).isEqualTo("was killed from outside the judge");
        }
    }
}
