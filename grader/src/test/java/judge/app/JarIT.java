package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import judge.Classes;
import judge.Fixtures;
import judge.Launched;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Folders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar, as its own process, far from the checkout. */
public class JarIT {
    private static final String LOOP = "class A { boolean canIWin(int a, int b) { while (true) {} } }";

    /** Each level of nesting doubles the code that javac has to write. */
    public static final String HANGS_THE_COMPILER = "class A { boolean canWinNim(int n) { "
            + "try { n++; } finally { ".repeat(50) + "}".repeat(50) + " return true; } }";

    @TempDir
    Path folder;

    private Process start(Map<String, String> changes, String... args) throws IOException {
        Path jar = folder.resolve("judge.jar");
        if (!Files.exists(jar)) {
            Files.copy(Fixtures.ROOT.resolve("grader/target/judge.jar"), jar);
        }
        var command = new ArrayList<>(List.of(Launched.JAVA, "-jar", "judge.jar"));
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(Fixtures.environment(changes));
        builder.environment()
                .put("TMPDIR", Files.createDirectories(folder.resolve("tmp")).toString());
        return builder.start();
    }

    static String output(Process process, int status) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    void itHoldsTheProblemsAndTheirCode() throws Exception {
        Files.writeString(folder.resolve("A.java"), "class A { boolean stoneGame(int[] piles) { return true; } }");
        assertThat(output(start(Map.of(), "submit", "A.java"), 0)).startsWith("Accepted");
        assertThat(output(start(Map.of(), "run", "A.java", "--input", "[1,3]"), 2))
                .contains("must be odd");
    }

    @Test
    void aSourceThatHangsTheCompilerIsACompileError() throws Exception {
        Files.writeString(folder.resolve("A.java"), HANGS_THE_COMPILER);
        assertThat(output(start(Map.of(), "submit", "nim-game", "A.java"), 1))
                .contains("Compile Error", "The compiler ran out of");
    }

    @ParameterizedTest
    @CsvSource({"A.java,on,INT", "A.java,off,INT", "a.cpp,on,INT", "a.cpp,off,TERM", "A.java,on,KILL", "A.java,off,KILL"
    })
    @Tag("slow")
    void anInterruptLeavesNoProcessOrTemporaryFile(String name, String sandbox, String signal) throws Exception {
        Fixtures.require(LanguageId.ofFileName(name).orElseThrow());
        Fixtures.requireBubblewrap();
        Files.writeString(
                folder.resolve(name),
                name.endsWith(".java") ? LOOP : "bool canIWin(int a, int b) { for (volatile int i = 0;; i = 1) {} }");
        Process judge = start(Map.of("JUDGE_SANDBOX", sandbox, "JUDGE_TIME_SCALE", "3"), "submit", name);
        while (judge.isAlive() && judge.descendants().noneMatch(JarIT::isSpinning)) {
            Thread.sleep(50);
        }
        List<ProcessHandle> started = judge.descendants().toList();
        // A shell that runs Maven in the background makes every child ignore SIGINT, so that is followed by the same
        // request as SIGTERM.
        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + judge.pid())
                .start()
                .waitFor();
        if (!judge.waitFor(2, TimeUnit.SECONDS)) {
            judge.toHandle().destroy();
        }
        assertThat(new String(judge.getInputStream().readAllBytes(), UTF_8))
                .doesNotContain("Error", "Exceeded", "judge:");
        for (ProcessHandle process : started) {
            process.onExit().get(20, TimeUnit.SECONDS);
        }
        assertThat(started).isNotEmpty();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    private static boolean isSpinning(ProcessHandle process) {
        return process.info().command().orElse("").matches(".*/(java|solution)")
                && process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 400;
    }

    @Tag("slow")
    @Test
    void theAutograderRunsInGradescopesFolders() throws Exception {
        Fixtures.require(Fixtures.SANDBOX.find("unzip").isPresent(), "unzip is not installed");
        Fixtures.require(LanguageId.PYTHON);
        Fixtures.require(LanguageId.CPP);
        output(start(Map.of(), "assignment", "new", "--problems", "nim-game,divisor-game"), 0);
        output(start(Map.of(), "assignment", "export", "--gradescope"), 0);
        TextFiles.write(
                folder.resolve("autograder/submission/Solution.java"),
                "class A { boolean canWinNim(int n) { return n % 4 != 0 || n == 8; } }");
        var run = new ProcessBuilder(
                "sh",
                "-c",
                "unzip -q ../autograder.zip -d source && mkdir bin && ln -s /bin/true bin/apt-get"
                        + " && PATH=$PWD/bin:$PATH source/setup.sh | grep -F 'C++ is ready'"
                        + " && cp source/run_autograder . && ./run_autograder");
        run.environment().put("XDG_CACHE_HOME", Fixtures.CACHE.toString());
        output(
                run.directory(folder.resolve("autograder").toFile())
                        .redirectErrorStream(true)
                        .start(),
                0);
        JsonNode results = new ObjectMapper()
                .readTree(folder.resolve("autograder/results/results.json").toFile());
        assertThat(results.get("score").asInt()).isEqualTo(94);
        assertThat(results.at("/tests/0/output").asText()).contains("canWinNim(8)");
        assertThat(results.get("output").asText()).contains("No file for divisor-game");
    }

    @Tag("slow")
    @Test
    void aHandoutJudgesItsSamplesAndHoldsNothingElse() throws Exception {
        TextFiles.write(folder.resolve("assignment.json"), "{problems: {'nim-game': 10}, seed: 987654321}");
        output(start(Map.of(), "assignment", "export", "--students"), 0);
        List<String> problemFiles = List.of(
                "problems/nim-game/cases/sample.json",
                "problems/nim-game/problem.json",
                "problems/nim-game/statement.md");
        try (var handout =
                new java.util.zip.ZipFile(folder.resolve("handout.zip").toFile())) {
            assertThat(handout.stream().map(entry -> entry.getName()).filter(name -> !name.startsWith("starters/")))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(problemFiles.stream(), Stream.of("README.md", "judge.jar"))
                                    .toList());
            Files.copy(handout.getInputStream(handout.getEntry("judge.jar")), folder.resolve("student.jar"));
        }
        try (var jar = new java.util.zip.ZipFile(folder.resolve("student.jar").toFile())) {
            assertThat(jar.stream().map(entry -> entry.getName()).filter(name -> name.startsWith("problems/")))
                    .containsExactlyElementsOf(problemFiles);
        }
        TextFiles.write(folder.resolve("A.java"), Classes.PARTLY);
        for (String call : List.of("submit A.java", "run A.java", "run A.java --input 8")) {
            var student = new ProcessBuilder(("java -jar student.jar " + call).split(" ")).directory(folder.toFile());
            student.environment().putAll(Fixtures.environment(Map.of()));
            assertThat(output(student.redirectErrorStream(true).start(), 0))
                    .contains(call.contains("--input") ? "was not checked" : "Only the samples were judged");
        }
    }

    @Test
    @Tag("slow")
    void gradingResumesAfterAKill() throws Exception {
        for (int i = 0; i < 12; i++) {
            TextFiles.write(folder.resolve("class/s" + i + ".java"), Classes.RIGHT);
        }
        String[] command = {"grade", "class", "--problems", "nim-game", "--out", "marks"};
        Process first = start(Map.of(), command);
        while (first.isAlive()
                && TextFiles.list(folder.resolve("marks/.judged")).size() < 2) {
            Thread.sleep(10);
        }
        first.destroyForcibly().waitFor();
        int kept = TextFiles.list(folder.resolve("marks/.judged")).size();
        assertThat(folder.resolve("marks/results.json")).doesNotExist();
        assertThat(output(start(Map.of(), command), 0))
                .contains("Marked 12 of 12", "(" + (12 - kept) + " files judged");
    }

    @Test
    @Tag("slow")
    void twoRunsCanBuildTheCppCacheAtOnce() throws Exception {
        Fixtures.require(LanguageId.CPP);
        Map<String, String> emptyCache =
                Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString());
        String solution = Cli.solution("nim-game/accepted/remainder.cpp");
        List<Process> both = List.of(start(emptyCache, "run", solution), start(emptyCache, "run", solution));
        assertThat(output(both.get(0), 0) + output(both.get(1), 0)).containsOnlyOnce("Preparing the C++ compiler");
    }

    @ParameterizedTest
    @ValueSource(strings = {"submit A.java --json", "run A.java --json", "list --json"})
    void aFirstVerdictLoadsNoHeavyLibrary(String call) throws Exception {
        Files.writeString(folder.resolve("A.java"), Classes.RIGHT);
        output(start(Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=loaded.txt"), call.split(" ")), 0);
        assertThat(Files.readAllLines(folder.resolve("loaded.txt")))
                .anyMatch(line -> line.contains("judge.engine.files.JsonText"))
                .noneMatch(line -> line.matches(
                        ".* (com.fasterxml.jackson.databind|com.ibm.icu|org.apache.commons|org.jdbi)\\..*"));
    }

    @Tag("slow")
    @Test
    void aHandoutHoldsNoCheckerUnlessThatIsAskedFor() throws Exception {
        var own = Map.of(
                "JUDGE_PROBLEMS",
                Fixtures.copy(
                                Fixtures.TESTDATA.resolve("problems/any-longest-word"),
                                folder.resolve("any-longest-word"))
                        .toString());
        Fixtures.replace(
                folder.resolve("any-longest-word/problem.json"),
                "\"groups\"",
                "examples: [{input: {lines: [['ab', 'cd']]}, expected: 'ab'}], \"groups\"");
        output(start(own, "problem", "build", "any-longest-word"), 0);
        TextFiles.write(folder.resolve("assignment.json"), "{problems: {'any-longest-word': 10}}");
        assertThat(output(start(own, "assignment", "export", "--students"), 0)).contains("--with-checkers");
        output(start(own, "assignment", "export", "--students", "--with-checkers", "--out", "open.zip"), 0);
        try (var shut = new ZipFile(folder.resolve("handout.zip").toFile());
                var open = new ZipFile(folder.resolve("open.zip").toFile())) {
            assertThat(shut.stream().map(ZipEntry::getName)).noneMatch(name -> name.matches("(?i).*checker.*"));
            assertThat(open.stream().map(ZipEntry::getName)).anyMatch(name -> name.matches("(?i).*checker.*"));
            Files.copy(shut.getInputStream(shut.getEntry("judge.jar")), folder.resolve("theirs.jar"));
        }
        TextFiles.write(
                folder.resolve("Solution.java"),
                "class Solution { String longest(List<List<String>> lines) { return lines.get(0).get(1); } }");
        assertThat(new Launched(
                                folder.resolve("theirs.jar"),
                                folder,
                                Map.of(),
                                "submit",
                                "any-longest-word",
                                "Solution.java")
                        .ended(3))
                .contains("That may be right too")
                .doesNotContain("Wrong Answer");
    }

    /** Each program gets past what only explains, as a determined one would, and is right only if it can open the answers. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"solution.py,PYTHON", "solution.cpp,CPP"})
    void inGradescopeWithoutBubblewrapNoProgramOpensTheAnswers(String name, LanguageId language) throws Exception {
        Fixtures.asAnotherUser();
        Fixtures.require(language);
        Fixtures.require(Fixtures.SANDBOX.find("unzip").isPresent(), "unzip is not installed");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        output(start(Map.of(), "assignment", "new", "--problems", "nim-game"), 0);
        output(start(Map.of(), "assignment", "export", "--gradescope"), 0);
        Path root = folder.resolve("autograder");
        Files.setPosixFilePermissions(Files.createDirectory(root), PosixFilePermissions.fromString("rwxr-xr-x"));
        Path control = Folders.write(folder.resolve("control.txt"), new byte[] {'1'});
        String probe = language == LanguageId.PYTHON
                ? "import posix\nclass Solution:\n    def canWinNim(self, n):\n        return n %% 4 != 0 and posix.access('%s', 4)\n"
                : "#if __has_include(\"%s\")\nbool canWinNim(int n) { return n %% 4; }\n#endif\n";
        shell(root, "unzip -q ../autograder.zip -d source && chmod -R a+rX source && cp source/run_autograder .");
        for (Path file : List.of(
                control,
                root.resolve("source/problems/nim-game/cases/large.json"),
                root.resolve("source/judge.jar"),
                root.resolve("source/assignment.json"))) {
            TextFiles.write(root.resolve("submission").resolve(name), probe.formatted(file));
            shell(root, "JUDGE_SANDBOX=off ./run_autograder");
            JsonNode results = new ObjectMapper()
                    .readTree(root.resolve("results/results.json").toFile());
            assertThat(results.get("score").asInt()).as(file + " " + results).isEqualTo(file.equals(control) ? 100 : 0);
        }
    }

    private void shell(Path where, String script) throws Exception {
        output(
                new ProcessBuilder("sh", "-c", script)
                        .directory(where.toFile())
                        .redirectErrorStream(true)
                        .start(),
                0);
    }
}
