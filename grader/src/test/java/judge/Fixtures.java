package judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.language.Language;
import judge.engine.language.LanguageProvider;
import judge.engine.language.SourceFiles;
import judge.engine.language.java.JavaLanguage;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.PrivateFiles;
import judge.engine.sandbox.Sandbox;
import org.junit.jupiter.api.Assumptions;

/** What tests share: the project's folders, and one real sandbox and judge. */
public final class Fixtures {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final Path TESTDATA = ROOT.resolve("testdata");
    public static final Path CACHE = ROOT.resolve("grader/target/test-cache");
    public static final Catalog CATALOG =
            new Catalog(List.of(ROOT.resolve("problems"))).shipping(ROOT.resolve("problems"));
    public static final boolean IS_WINE = System.getenv("WINECONFIGDIR") != null;
    public static final Sandbox SANDBOX = sandbox(Map.of());
    public static final Judge JUDGE = judge(SANDBOX, true);

    static {
        // The libraries' own notes would bury the tests' output.
        java.util.logging.LogManager.getLogManager().reset();
    }

    private Fixtures() {}

    /** The limit is far beyond what any of these waits takes, and only ends a test that would hang. */
    public static void eventually(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime()
                + Duration.ofSeconds(Long.getLong("patience", 120)).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() < deadline).as("In the end, " + what).isTrue();
            java.util.concurrent.locks.LockSupport.parkNanos(25_000_000);
        }
    }

    public static Map<String, String> environment(Map<String, String> changes) {
        var environment = Platform.current().variables(new HashMap<>(System.getenv()));
        environment.keySet().removeIf(name -> name.startsWith("JUDGE_") || name.equals("NO_COLOR"));
        environment.put("XDG_CACHE_HOME", CACHE.toString());
        environment.put("JUDGE_HOME", ROOT.resolve("grader/target/test-home").toString());
        environment.put("TERM", "xterm");
        environment.putAll(changes);
        return environment;
    }

    public static Sandbox sandbox(Map<String, String> changes) {
        // With testdata/macos first on the PATH, -Dplatform=MAC has Linux stand in for macOS.
        return new Sandbox(
                environment(changes),
                Platform.valueOf(
                        System.getProperty("platform", Platform.current().name())));
    }

    /** A sandbox whose bwrap is this script, saved in the folder, with the real one's path in place of its %s. */
    public static Sandbox sandboxBehind(Path folder, String script) throws IOException {
        requireBubblewrap();
        Path bwrap = Files.writeString(
                folder.resolve("bwrap"), script.formatted(SANDBOX.find("bwrap").orElseThrow()));
        assertThat(bwrap.toFile().setExecutable(true)).isTrue();
        return sandbox(Map.of("PATH", firstOnThePath(folder)));
    }

    public static Judge judge(Sandbox sandbox, boolean allowlist) {
        List<Language> all = Stream.of(LanguageId.values())
                .map(id -> id == LanguageId.JAVA
                        ? new JavaLanguage(sandbox, allowlist)
                        : LanguageProvider.of(id).start(sandbox, notice -> {}))
                .toList();
        // Under Wine, merely filling the stack can take as long as a limit.
        return new Judge(all, IS_WINE ? 2 : 1);
    }

    /** Skips on a user's machine, and fails in CI, where everything is installed. */
    public static void require(boolean present, String reason) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(present).as(reason).isTrue();
        }
        Assumptions.assumeTrue(present, reason);
    }

    public static void require(LanguageId language) {
        if (Set.of(LanguageId.CPP, LanguageId.C, LanguageId.GO, LanguageId.RUST).contains(language)) {
            assumeUnix();
        }
        try {
            JUDGE.language(language).toolchain();
        } catch (Refusal missing) {
            require(false, missing.getMessage());
        }
    }

    /** For what only Linux or macOS has. Unlike a missing program, that is no fault in CI. */
    public static void assumeUnix() {
        Assumptions.assumeTrue(SANDBOX.canFork(), "this needs Linux or macOS");
    }

    /** A path as it may stand in a string of source code or JSON. */
    public static String inSource(Path path) {
        return path.toString().replace('\\', '/');
    }

    /** The PATH with a folder before the rest. */
    public static String firstOnThePath(Object folder) {
        return folder + File.pathSeparator + System.getenv("PATH");
    }

    /** Makes a virtual environment, and returns the folder of its programs. */
    public static Path virtualEnvironment(Path folder, String kind) {
        require(LanguageId.PYTHON);
        String python = JUDGE.language(LanguageId.PYTHON).toolchain().replaceFirst(".*? at ", "");
        require(
                SANDBOX.runTrusted(List.of(python, "-m", "venv", "--without-pip", kind, folder.toString()))
                        .succeeded(),
                "this Python has no venv module");
        return folder.resolve(SANDBOX.canFork() ? "bin" : "Scripts");
    }

    public static void requireBubblewrap() {
        Assumptions.assumeTrue(SANDBOX.isLinux(), SANDBOX.lack());
        require(SANDBOX.isIsolating(), SANDBOX.lack());
    }

    public static Source source(LanguageId language, String text) {
        return SourceFiles.decode(language.starterFile(), text.getBytes(UTF_8), null);
    }

    public static Judgement onSamples(Judge judge, String slug, Source source) {
        Problem problem = CATALOG.find(slug);
        return judge.judge(problem, source, problem.examples());
    }

    public static Path copy(Path from, Path to) throws IOException {
        try (var files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
        return to;
    }

    /** A problem of one's own to change: Nim, with no solution but the reference. */
    public static Path myNim(Path folder) throws IOException {
        Path copy = copy(ROOT.resolve("problems/nim-game"), folder.resolve("my-nim"));
        TextFiles.list(copy.resolve("solutions")).stream()
                .filter(shelf -> !shelf.endsWith("reference"))
                .forEach(Folders::delete);
        return copy;
    }

    /** Its few cases miss 20, so they pass a mutant that has 20 for 21. */
    public static Path myNimWithAGap(Path folder) throws IOException {
        Path nim = myNim(folder);
        TextFiles.write(
                nim.resolve("solutions/accepted/Special.java"),
                "class A { boolean canWinNim(int n) { return n == 21 || n % 4 != 0; } }");
        TextFiles.write(
                nim.resolve("Cases.java"),
                "class Cases implements Generator { public void generate(Inputs in, Dice dice) {"
                        + " in.add(\"small\", 3); in.add(\"edges\", 8); in.add(\"large\", 7); } }");
        return nim;
    }

    public static void replace(Path file, String old, String replacement) throws IOException {
        assertThat(file).content(UTF_8).contains(old);
        Files.writeString(file, Files.readString(file).replace(old, replacement));
    }

    /** What goes before a command to run it as another account, which only root can do. */
    public static List<String> asAnotherUser() {
        Assumptions.assumeTrue(
                SANDBOX.isLinux() && System.getProperty("user.name").equals("root"), "only root can be another user");
        require(SANDBOX.find("setpriv").isPresent(), "setpriv is not installed");
        return List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
    }

    /** The files and folders there that another account has any right to. */
    public static List<Path> openToOthers(Path top) throws IOException {
        assumeUnix();
        List<Path> open = new ArrayList<>();
        try (var all = Files.walk(top)) {
            for (Path path : all.toList()) {
                if (!PrivateFiles.isPrivate(path)) {
                    open.add(path);
                }
            }
        }
        return open;
    }
}
