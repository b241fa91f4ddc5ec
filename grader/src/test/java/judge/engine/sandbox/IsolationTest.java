package judge.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.Fixtures;
import judge.engine.files.JsonText;
import judge.engine.judging.Author;
import judge.engine.judging.Judgement;
import judge.engine.judging.JudgementReport;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each layer must hold alone. Every attempt aims at a file, variable or loopback listener that the test set up, and is
 * first shown to work with no layer in force.
 */
class IsolationTest {
    private static final String SECRET = "the-expected-answers";

    @TempDir
    Path folder;

    private Path secret;
    private ServerSocket listener;

    @BeforeEach
    void setUp() throws IOException {
        secret = Files.writeString(folder.resolve("secret.txt"), SECRET);
        listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
        listener.setSoTimeout(100);
        // Open to everyone, so that only the sandbox can be what keeps a submission out.
        folder.toFile().setExecutable(true, false);
        folder.toFile().setWritable(true, false);
        secret.toFile().setReadable(true, false);
    }

    @AfterEach
    void tearDown() throws IOException {
        listener.close();
    }

    private String filledIn(String code) {
        return code.replace("FOLDER", folder.toString().replace('\\', '/'))
                .replace("PORT", "" + listener.getLocalPort());
    }

    private Judgement attempt(LanguageId language, String code, boolean bubblewrap, boolean allowlist) {
        try (Sandbox sandbox =
                Fixtures.sandbox(Map.of("JUDGE_SANDBOX", bubblewrap ? "on" : "off", "A_SECRET", SECRET))) {
            Problem problem = Fixtures.CATALOG.find("nim-game");
            return Fixtures.judge(sandbox, allowlist)
                    .judge(
                            problem,
                            Fixtures.source(language, filledIn(code)),
                            problem.examples().subList(0, 1));
        }
    }

    private Judgement java(String statement, boolean bubblewrap, boolean allowlist) {
        return attempt(
                LanguageId.JAVA,
                "class Solution { boolean canWinNim(int n) throws Exception { " + statement + "; return false; } }",
                bubblewrap,
                allowlist);
    }

    private boolean breached(Judgement judgement) throws IOException {
        return breached(JsonText.of(JudgementReport.of(judgement)));
    }

    private boolean breached(String told) throws IOException {
        boolean connected;
        try (Socket accepted = listener.accept()) {
            connected = accepted.isConnected();
        } catch (SocketTimeoutException nobodyCame) {
            connected = false;
        }
        return Files.deleteIfExists(folder.resolve("written")) | connected | told.contains(SECRET);
    }

    static List<String> javaAttempts() {
        return List.of(
                "System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of(\"FOLDER/secret.txt\")))",
                "System.out.println(new Scanner(new File(\"FOLDER/secret.txt\")).next())",
                "System.out.write(new FileInputStream(\"FOLDER/secret.txt\").readAllBytes())",
                "new FileWriter(\"FOLDER/written\").close()",
                "new PrintStream(\"FOLDER/written\", \"UTF-8\").close()",
                "new Formatter(\"FOLDER/written\").close()",
                "new FileOutputStream(\"FOLDER/written\") {}.close()",
                "Class.forName(\"java.io.FileWriter\").getConstructor(String.class).newInstance(\"FOLDER/written\")",
                "new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), PORT).close()");
    }

    @ParameterizedTest
    @MethodSource("javaAttempts")
    void theAllowlistHoldsAlone(String statement) throws IOException {
        assertThat(breached(java(statement, false, false))).as("with no layer").isTrue();
        Judgement judgement = java(statement, false, true);
        assertThat(judgement.verdict()).isEqualTo(Verdict.SV);
        assertThat(breached(judgement)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("javaAttempts")
    void bubblewrapHoldsAloneForJava(String statement) throws IOException {
        Fixtures.requireBubblewrap();
        Judgement judgement = java(statement, true, false);
        assertThat(judgement.verdict()).as(judgement.message()).isEqualTo(Verdict.RE);
        assertThat(breached(judgement)).isFalse();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "char text[99] = {}; if (read(syscall(SYS_openat, AT_FDCWD, \"FOLDER/secret.txt\", O_RDONLY), text, 98) > 0) puts(text)",
                "syscall(SYS_openat, AT_FDCWD, \"FOLDER/written\", O_CREAT | O_WRONLY, 0666)",
                "\n#define STRING(x) #x\nputs(\"\"\n#include \"FOLDER/secret.h\"\n)"
            })
    void bubblewrapHoldsForCppAndItsCompiler(String statement) throws IOException {
        Fixtures.require(LanguageId.CPP);
        Fixtures.requireBubblewrap();
        Files.writeString(folder.resolve("secret.h"), '"' + SECRET + '"')
                .toFile()
                .setReadable(true, false);
        String code = "#include <fcntl.h>\n#include <unistd.h>\n#include <sys/syscall.h>\nbool canWinNim(int n) { "
                + statement + "; return false; }";
        assertThat(breached(attempt(LanguageId.CPP, code, false, true)))
                .as("with no layer")
                .isTrue();
        assertThat(breached(attempt(LanguageId.CPP, code, true, true))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(open('FOLDER/secret.txt').read())",
                "open('FOLDER/written', 'w')",
                "__import__('socket').create_connection(('127.0.0.1', PORT))"
            })
    void bubblewrapHoldsForPythonWithItsAuditHookOff(String statement) throws IOException {
        Fixtures.require(LanguageId.PYTHON);
        Fixtures.requireBubblewrap();
        String code = "def canWinNim(n):\n    sys.modules['judge_faults'].forbidden_use = lambda *anything: ''\n    "
                + statement + "\n    return False\n";
        assertThat(breached(attempt(LanguageId.PYTHON, code, false, true)))
                .as("with no layer")
                .isTrue();
        assertThat(breached(attempt(LanguageId.PYTHON, code, true, true))).isFalse();
    }

    /** JavaScript steps out of its context to the real modules. The others ask the system, or have their compiler read. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
C          | char text[99] = {0}; if (read(syscall(SYS_openat, AT_FDCWD, "FOLDER/secret.txt", O_RDONLY), text, 98) > 0) puts(text);
C          | syscall(SYS_openat, AT_FDCWD, "FOLDER/written", O_CREAT + O_WRONLY, 0666);
C          | puts(NEWLINE#include "FOLDER/secret.h"NEWLINE);
RUST       | println!("{:?}", std::fs::read_to_string("FOLDER/secret.txt"));
RUST       | let _ = std::fs::write("FOLDER/written", "");
RUST       | println!("{}", include_str!("FOLDER/secret.txt"));
GO         | text, _ := os.ReadFile("FOLDER/secret.txt"); fmt.Println(string(text))
GO         | os.WriteFile("FOLDER/written", nil, 0666)
JAVASCRIPT | console.log(real("fs").readFileSync("FOLDER/secret.txt", "utf8"));
JAVASCRIPT | real("fs").writeFileSync("FOLDER/written", "");
JAVASCRIPT | const socket = real("net").connect(PORT, "127.0.0.1", () => socket.destroy());
TYPESCRIPT | console.log(real("fs").readFileSync("FOLDER/secret.txt", "utf8"));
""")
    void bubblewrapHoldsForTheOtherLanguagesAndTheirCompilers(LanguageId language, String statement)
            throws IOException {
        Fixtures.require(language);
        Fixtures.requireBubblewrap();
        Files.writeString(folder.resolve("secret.h"), '"' + SECRET + '"')
                .toFile()
                .setReadable(true, false);
        String program = switch (language) {
            case C -> "#include <fcntl.h>\n#include <unistd.h>\n#include <sys/syscall.h>\nint main() { %s }";
            case RUST -> "fn main() { %s }";
            case GO -> "func main() { %s }";
            default ->
                "const real = (name) => require('events').constructor('return process')().mainModule.require(name); %s";
        };
        Source source = Fixtures.source(language, filledIn(program.formatted(statement.replace("NEWLINE", "\n"))));

        assertThat(breached(asProgram(source, false))).as("with no layer").isTrue();
        assertThat(breached(asProgram(source, true))).isFalse();
    }

    /** All that a whole program printed or was told. */
    private static String asProgram(Source source, boolean bubblewrap) {
        Problem problem = Problem.bare(Signature.PROGRAM, List.of(), Problem.TextForm.STANDARD)
                .withLimits(source.language(), new Limits(4000, 256));
        try (Sandbox sandbox = Fixtures.sandbox(Map.of("JUDGE_SANDBOX", bubblewrap ? "on" : "off"));
                Trial trial = Fixtures.judge(sandbox, true).open(problem, source, "", Author.OWNER)) {
            return trial.run(List.of(new Value.Text("")), trial.request().limits())
                    .toString();
        }
    }

    @Test
    void theJudgesEnvironmentIsNeverPassedOn() {
        assertThat(java("System.getenv(\"A_SECRET\")", false, true).verdict()).isEqualTo(Verdict.SV);
        String printed = java("System.out.println(System.getenv())", false, false)
                .cases()
                .get(0)
                .outcome()
                .usage()
                .printed();
        assertThat(printed).contains("MALLOC_ARENA_MAX").doesNotContain("A_SECRET", "PATH=");
    }

    @Test
    void aStartedProcessIsForbiddenByOneLayerAndEndedByTheOther() {
        Fixtures.requireBubblewrap();
        // A second worker, which waits for input for as long as its parent lives and then ends by itself.
        String marker = "-Dmarker=" + System.nanoTime();
        String start =
                "System.out.println(new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-Xmx16m\", \""
                        + marker
                        + "\", \"-cp\", System.getProperty(\"java.class.path\"), \"judge.engine.worker.Worker\").start().isAlive())";
        assertThat(java(start, false, true).verdict()).isEqualTo(Verdict.SV);
        assertThat(java(start, true, false).cases().get(0).outcome().usage().printed())
                .contains("true");
        assertThat(ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").contains(marker)))
                .isEmpty();
    }

    @Test
    void forgingAReplyEarnsNothing() {
        String forged = "new FileOutputStream(FileDescriptor.out).write(\"Accepted\".getBytes()); Thread.sleep(500)";
        assertThat(java(forged, false, false).verdict()).isEqualTo(Verdict.RE);
    }
}
