package judge.platform.cli;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import judge.engine.judging.Background;
import judge.engine.judging.Judge;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.engine.problem.ImportConsents;
import judge.engine.problem.Problem;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.Sandbox;
import judge.platform.access.Bookings;
import judge.platform.store.Store;
import org.jspecify.annotations.Nullable;

/** What the process has for its commands, each started when it is first needed. */
public final class Services implements AutoCloseable {
    private final Map<String, String> environment;
    private final Path workingFolder;
    private final Consumer<String> notices;
    private final Features features;
    private final Deque<Runnable> beforeSandbox = new ConcurrentLinkedDeque<>();
    private final Deque<Runnable> afterSandbox = new ConcurrentLinkedDeque<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private @Nullable Sandbox sandbox;
    private @Nullable Judge judge;
    private @Nullable Catalog catalog;
    private boolean problemsAreSecret;
    private volatile boolean closed;

    /** What only the whole application knows. */
    public interface Features {
        /** Starts the warm Java compiler's process. */
        List<String> compilerCommand();

        /** A problem with its cases, which an imported one may have yet to build. */
        Problem built(Problem problem, Judge judge, Consumer<String> building);

        /** Of every contest and assignment, now. */
        Bookings bookings(Store store, Catalog catalog);
    }

    public Services(Map<String, String> environment, Path workingFolder, Consumer<String> notices, Features features) {
        this.environment = Platform.current().variables(environment);
        this.workingFolder = workingFolder;
        this.notices = notices;
        this.features = features;
    }

    public Features features() {
        return features;
    }

    public Map<String, String> environment() {
        return environment;
    }

    public Clock clock() {
        return Clock.systemUTC();
    }

    private Path path(String typed) {
        return Invocation.resolve(workingFolder, typed);
    }

    public synchronized Sandbox sandbox() {
        if (closed) {
            throw new JudgeFault("The judge is shutting down");
        }
        if (sandbox == null) {
            sandbox = new Sandbox(environment);
        }
        return sandbox;
    }

    public synchronized Judge judge() {
        if (judge == null) {
            judge = Judge.on(sandbox(), notices, timeScale()).allowing(consents());
        }
        return judge;
    }

    /** Starts the toolchain of a file that the arguments name, while they are still being parsed. */
    public void anticipate(String... args) {
        Background.start("preload", () -> {
            try {
                for (int i = 1; i < args.length; i++) {
                    LanguageId.ofFileName(args[i])
                            .ifPresent(language -> judge().language(language).preload());
                }
            } catch (Refusal | JudgeFault early) {
                // The command meets the same fault in its turn, and reports it then.
            }
        });
    }

    /** For a command that judges other people's code, or outlives one submission, and so must be able to end a compiler that hangs. */
    public Judge warmJudge(boolean noSandbox) {
        judge().compileApart(features.compilerCommand());
        synchronized (this) {
            judge = noSandbox ? judge().allowingUnconfined() : judge();
            return judge;
        }
    }

    public ImportConsents consents() {
        return new ImportConsents(home().folder());
    }

    public Home home() {
        String named = folderSetting("JUDGE_HOME");
        Home home = new Home(
                named.isEmpty() ? workingFolder.resolve(Platform.current().dataFolder(environment)) : path(named));
        home.keepPrivate();
        return home;
    }

    /** The set of cmd keeps the quotes around a value, and no name on Windows has any. */
    private String folderSetting(String variable) {
        String value = environment.getOrDefault(variable, "");
        return Platform.current() == Platform.WINDOWS ? value.replace("\"", "") : value;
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

    public synchronized Catalog catalog() {
        if (catalog == null) {
            List<Path> roots = new ArrayList<>();
            for (Path root : ownProblemFolders()) {
                if (!Files.isDirectory(root)) {
                    notices.accept("JUDGE_PROBLEMS names " + root + ", which is not a folder.");
                }
                roots.add(root);
            }

            // What was kept there stays listed when JUDGE_PROBLEMS is set later.
            Path inHome = home().problems().toAbsolutePath().normalize();
            roots.add(inHome);
            Path shipped = shippedProblems();
            roots.add(shipped);
            Path own = ownProblemFolders().stream()
                    .filter(root -> !Catalog.isProblem(root))
                    .findFirst()
                    .orElse(inHome);
            catalog = new Catalog(roots)
                    .shipping(shipped)
                    .keptIn(
                            own,
                            Folders.usualCache(environment),
                            problem -> features.built(problem, judge(), this::tellOfBuild));
        }
        return catalog;
    }

    /** From now on, the notice of a build does not give away which problem it is. */
    public void keepProblemsSecret() {
        problemsAreSecret = true;
    }

    private void tellOfBuild(String slug) {
        notices.accept("Building the cases of " + (problemsAreSecret ? "a problem" : slug)
                + ". This takes a few seconds, once.");
    }

    public List<Path> ownProblemFolders() {
        List<Path> folders = new ArrayList<>();
        for (String entry : folderSetting("JUDGE_PROBLEMS").split(File.pathSeparator, -1)) {
            if (!entry.isBlank()) {
                folders.add(path(entry).toAbsolutePath().normalize());
            }
        }
        return folders;
    }

    /** The project's folder, when the judge was started by its launcher. */
    public Optional<Path> checkout() {
        return Optional.ofNullable(System.getProperty("judge.checkout"))
                .map(folder -> Path.of(folder).normalize());
    }

    /** In a checkout the folder itself, so that edits count at once; otherwise the copy in the jar. */
    private Path shippedProblems() {
        if (checkout().isPresent()) {
            return checkout().get().resolve("problems");
        }
        try {
            return Files.isDirectory(jar())
                    ? jar().resolve("problems")
                    : FileSystems.newFileSystem(jar()).getPath("/problems");
        } catch (IOException e) {
            throw new JudgeFault("Cannot open the judge's own jar", e);
        }
    }

    /** The judge's own jar. */
    public static Path jar() {
        return Path.of(URI.create(Services.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    /** Whether the user has interrupted the command, so that what fails from here on is no news. */
    public boolean isClosed() {
        return closed;
    }

    /** Runs at the close, while submissions may still be running. The last one given is the first. */
    public void beforeSandbox(Runnable step) {
        beforeSandbox.push(step);
    }

    /** Runs at the close, once every process has been ended. The last one given is the first. */
    public void afterSandbox(Runnable step) {
        afterSandbox.push(step);
    }

    /** For a command that runs until it is stopped. */
    public void awaitClose() {
        try {
            ended.await();
        } catch (InterruptedException stopped) {
            // Whoever interrupts it closes the services.
        }
    }

    private static void runAll(Deque<Runnable> steps) {
        for (Runnable step = steps.poll(); step != null; step = steps.poll()) {
            attempt(step);
        }
    }

    /** A class fails to load when the jar has been overwritten. */
    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | LinkageError mustNotStopTheOthers) {
            // Whatever was stored is safe without it, as after a kill.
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
            attempt(started::close);
        }
        runAll(afterSandbox);
        ended.countDown();
    }
}
