package judge.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import judge.judging.Judge;
import judge.language.cpp.CppLanguage;
import judge.language.java.JavaLanguage;
import judge.language.python.PythonLanguage;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.Catalog;
import judge.problem.Problem;
import judge.problem.TextFiles;
import judge.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** The parts that commands share, wired together when they are first needed. */
final class App implements AutoCloseable {
    final Map<String, String> environment;
    final InputStream in;
    final Screen out;
    final Screen err;

    final Clock clock = Clock.systemUTC();
    private final Path workingFolder;
    private final Deque<Runnable> beforeSandbox = new ConcurrentLinkedDeque<>();
    private final Deque<Runnable> afterSandbox = new ConcurrentLinkedDeque<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private @Nullable Sandbox sandbox;
    private @Nullable JavaLanguage java;
    private @Nullable Judge judge;
    private @Nullable Catalog catalog;
    private volatile boolean closed;

    App(Map<String, String> environment, Path workingFolder, InputStream in, Screen out, Screen err) {
        this.environment = environment;
        this.workingFolder = workingFolder;
        this.in = in;
        this.out = out;
        this.err = err;
    }

    /** A path that the user typed. */
    Path path(String typed) {
        try {
            return workingFolder.resolve(typed);
        } catch (InvalidPathException e) {
            throw new Refusal(
                    "'" + typed
                            + "' is not a path on this system. If it has accents or other scripts, set LC_ALL=C.UTF-8.",
                    e);
        }
    }

    synchronized Sandbox sandbox() {
        if (closed) {
            throw new JudgeFault("The judge is shutting down");
        }
        if (sandbox == null) {
            sandbox = new Sandbox(environment);
        }
        return sandbox;
    }

    synchronized Judge judge() {
        if (judge == null) {
            judge = new Judge(
                    java(),
                    List.of(new PythonLanguage(sandbox()), new CppLanguage(sandbox(), this::notice)),
                    timeScale());
        }
        return judge;
    }

    private synchronized JavaLanguage java() {
        if (java == null) {
            java = new JavaLanguage(sandbox(), true);
        }
        return java;
    }

    /** Starts the toolchain of a file that the arguments name, while they are still being parsed. */
    void anticipate(String... args) {
        Thread thread = new Thread(
                () -> {
                    try {
                        for (int i = 1; i < args.length; i++) {
                            LanguageId.ofFileName(args[i])
                                    .ifPresent(language ->
                                            judge().language(language).preload());
                        }
                    } catch (Refusal | JudgeFault early) {
                        // The command meets the same fault in its turn, and reports it then.
                    }
                },
                "preload");
        thread.setDaemon(true);
        thread.start();
    }

    /** For a command that outlives one submission, and so must be able to get rid of a compiler that hangs. */
    void keepCompilerWarm() {
        java().compileApart(CompilerMain.command());
    }

    Journal journal() {
        return new Journal(home().folder());
    }

    Home home() {
        String home = environment.getOrDefault("JUDGE_HOME", "");
        String data = environment.getOrDefault("XDG_DATA_HOME", "");
        Path base = data.isEmpty()
                ? path(environment.getOrDefault("HOME", System.getProperty("user.home")))
                        .resolve(".local/share")
                : path(data);
        return new Home(home.isEmpty() ? base.resolve("judge") : path(home));
    }

    void warnOfHistory(IOException failure) {
        notice("Warning: the history in " + journal().file() + " cannot be used (" + TextFiles.reason(failure)
                + "). Set JUDGE_HOME to a folder that you can write to.");
    }

    /** How the user calls the judge, for commands that they are meant to paste. */
    String invocation() {
        String launcher = System.getProperty("judge.launcher");
        String classPath = System.getProperty("java.class.path");
        return launcher != null
                ? Shell.quoted(launcher)
                : classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
                        ? "java -jar " + Shell.quoted(classPath)
                        : "judge";
    }

    void notice(String text) {
        err.status("");
        err.line(Screen.Ink.DIM, text);
    }

    private double timeScale() {
        String setting =
                environment.getOrDefault("JUDGE_TIME_SCALE", "").strip().replace(',', '.');
        if (setting.isEmpty()) {
            return 1;
        }
        double scale = setting.matches("\\d*\\.?\\d+") ? Double.parseDouble(setting) : 0;
        if (scale < 0.1 || scale > 100) {
            throw new Refusal("JUDGE_TIME_SCALE must be a number from 0.1 to 100, but is '" + setting
                    + "'. 'judge doctor' suggests a value once it is unset.");
        }
        return scale;
    }

    synchronized Catalog catalog() {
        if (catalog == null) {
            List<Path> roots = new ArrayList<>();
            for (Path root : ownProblemFolders()) {
                if (!Files.isDirectory(root)) {
                    notice("JUDGE_PROBLEMS names " + root + ", which is not a folder.");
                }
                roots.add(root);
            }
            roots.add(shippedProblems());
            catalog = new Catalog(roots);
        }
        return catalog;
    }

    List<Path> ownProblemFolders() {
        List<Path> folders = new ArrayList<>();
        for (String entry : environment.getOrDefault("JUDGE_PROBLEMS", "").split(File.pathSeparator, -1)) {
            if (!entry.isBlank()) {
                folders.add(path(entry).toAbsolutePath().normalize());
            }
        }
        return folders;
    }

    /** The project's folder, when the judge was started by its launcher. */
    Optional<Path> checkout() {
        return Optional.ofNullable(System.getProperty("judge.checkout")).map(Path::of);
    }

    boolean isShipped(Problem problem) {
        // A folder in the jar has an address that is the same each time the jar is opened, and a path that is not.
        return problem.folder()
                .toUri()
                .equals(shippedProblems().resolve(problem.slug()).toUri());
    }

    /** In a checkout the folder itself, so that edits count at once; otherwise the copy in the jar. */
    private Path shippedProblems() {
        if (checkout().isPresent()) {
            return checkout().get().resolve("problems");
        }
        try {
            return Files.isDirectory(code())
                    ? code().resolve("problems")
                    : FileSystems.newFileSystem(code()).getPath("/problems");
        } catch (IOException e) {
            throw new JudgeFault("Cannot open the judge's own jar", e);
        }
    }

    /** The judge's own jar. */
    static Path code() {
        return Path.of(URI.create(
                App.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Whether the user has interrupted the command, so that what fails from here on is no news. */
    boolean isClosed() {
        return closed;
    }

    /** Runs at the close, while submissions may still be running. The last one given is the first. */
    void beforeSandbox(Runnable step) {
        beforeSandbox.push(step);
    }

    /** Runs at the close, once every process has been ended. The last one given is the first. */
    void afterSandbox(Runnable step) {
        afterSandbox.push(step);
    }

    /** For a command that runs until it is stopped. */
    void awaitClose() {
        try {
            ended.await();
        } catch (InterruptedException stopped) {
            // Whoever interrupts it closes the app.
        }
    }

    private static void runAll(Deque<Runnable> steps) {
        for (Runnable step = steps.poll(); step != null; step = steps.poll()) {
            try {
                step.run();
            } catch (RuntimeException mustNotStopTheOthers) {
                // Whatever was stored is safe without it, as after a kill.
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        runAll(beforeSandbox);
        Sandbox started;
        synchronized (this) {
            started = sandbox;
        }
        if (started != null) {
            started.close();
        }
        runAll(afterSandbox);
        ended.countDown();
    }
}
