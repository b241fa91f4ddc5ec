package judge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import judge.Client;
import judge.Fixtures;
import judge.Launched;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Platform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar at what differs most between systems: files that are in use, and processes that must end. */
@Tag("slow")
class LaptopIT {
    private static final String PYTHON_NIM = "def canWinNim(n):\n    return n % 4 != 0\n";

    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Fixtures.require(LanguageId.PYTHON);
    }

    private Launched start(String... args) {
        return new Launched(folder, Map.of(), args);
    }

    private String grade() {
        Path example = Fixtures.ROOT.resolve("submissions/examples/class");
        return start(
                        "grade",
                        example.resolve("submissions.zip").toString(),
                        "--problems",
                        "nim-game,can-i-win",
                        "--gradebook",
                        example.resolve("grades.csv").toString(),
                        "--out",
                        "marks",
                        "--no-sandbox")
                .ended(0);
    }

    @Test
    void aClassIsMarkedAlsoWhileATableIsHeldOpen() throws IOException {
        assertThat(grade()).contains("Marked 5 of 8 students, median 140 of 200");
        Path table = folder.resolve("marks/gradebook-column.csv");
        String marks = Files.readString(table);
        // On Windows, Java's older streams keep a file from being replaced, as Excel does.
        try (var held = new FileInputStream(table.toFile())) {
            String said = grade();
            assertThat(held.readAllBytes()).isEqualTo(marks.getBytes(UTF_8));
            if (Platform.current() == Platform.WINDOWS) {
                assertThat(said)
                        .contains(
                                "gradebook-column.csv is open in another program", "import new-1-gradebook-column.csv");
                assertThat(folder.resolve("marks/new-1-gradebook-column.csv"))
                        .content(UTF_8)
                        .isEqualTo(marks);
            }
        }
        assertThat(grade()).doesNotContain("another program", "edited");
        assertThat(folder.resolve("marks/new-1-gradebook-column.csv")).doesNotExist();
    }

    @Test
    void aServerJudgesAndIsBackedUpMeanwhile() {
        try (Launched server = Launched.serve(folder, Map.of())) {
            Client client = server.client();
            assertThat(client.verdict(client.submit("nim-game", "java", Client.ENDLESS_NIM)))
                    .isEqualTo("TLE");
            assertThat(client.verdict(client.submit("nim-game", "python", PYTHON_NIM)))
                    .isEqualTo("AC");
            start("backup", "a copy").ended(0);
            assertThat(start("serve", "--port", "0").ended(2)).contains("already serving");
        }
        try (Launched restored = Launched.serve(
                folder, Map.of("JUDGE_HOME", folder.resolve("a copy").toString()))) {
            assertThat(restored.client().verdict(2)).isEqualTo("AC");
        }
    }

    @Test
    void aWatchedFileIsJudgedAgainWhenItIsSaved() {
        TextFiles.write(folder.resolve("nim.py"), PYTHON_NIM.replace("4", "3"));
        try (Launched watch = start("submit", "nim.py", "--watch")) {
            watch.await("(?s)Wrong Answer.*The smallest input that fails.*Watching");
            TextFiles.write(folder.resolve("nim.py"), PYTHON_NIM);
            watch.await("Accepted");
        }
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aKilledJudgeLeavesNoWorker() {
        Path started = folder.resolve("started");
        // It gets past the audit hook to say that it runs, and ends by itself after three minutes.
        TextFiles.write(
                folder.resolve("nim.py"),
                "import os, time\ndef canWinNim(n):\n    sys.modules['judge_faults'].forbidden_use = lambda *anything: ''\n"
                        + "    open('" + Fixtures.inSource(started)
                        + "', 'a').write(f'{os.getpid()} ')\n    time.sleep(180)\n");
        try (Launched judge = new Launched(folder, Map.of("JUDGE_TIME_SCALE", "100"), "submit", "nim.py")) {
            Fixtures.eventually("it runs", () -> started.toFile().length() > 0 && judge.process.isAlive());
        }
        for (String id : TextFiles.read(started).split(" ")) {
            Fixtures.eventually(
                    "it has ended",
                    () -> ProcessHandle.of(Long.parseLong(id))
                            .filter(ProcessHandle::isAlive)
                            .isEmpty());
        }
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aNameOutsideTheCodePageIsNotTakenForAPattern() {
        TextFiles.write(folder.resolve("解答.py"), PYTHON_NIM);
        TextFiles.write(folder.resolve("草稿.py"), "draft");
        start("run", "nim-game", "解答.py").ended(0);
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void theStoresStandInIsPassedOver() {
        TextFiles.write(folder.resolve("WindowsApps/python.bat"), "@exit /b 9009\r\n");
        TextFiles.write(folder.resolve("nim.py"), PYTHON_NIM);
        Path stub = folder.resolve("WindowsApps");
        new Launched(folder, Map.of("PATH", Fixtures.firstOnThePath(stub)), "run", "nim.py").ended(0);
        assertThat(new Launched(folder, Map.of("PATH", stub.toString()), "run", "nim.py").ended(2))
                .contains("Microsoft Store", "winget install");
    }
}
