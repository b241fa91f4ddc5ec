package judge.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import judge.engine.model.JudgeFault;
import org.jspecify.annotations.Nullable;

/** Starts processes under the strongest isolation that this machine has, and ends them all when it is closed. */
public final class Sandbox implements AutoCloseable {
    /** Processes count too. */
    public static final int MOST_THREADS = 256;

    private static final int LARGEST_CAPTURE = 1 << 20;

    private final Map<String, String> environment;
    private final Platform platform;
    private final Path ps;
    private final Set<SandboxedProcess> running = new HashSet<>();
    private final Folders folders;
    private final FutureTask<Isolation> isolation;
    private boolean closed;

    /** A working bubblewrap, or else why there is none and how to get it. */
    private record Isolation(@Nullable Bubblewrap bubblewrap, String lack, String remedy) {
        Isolation(@Nullable Bubblewrap bubblewrap, String lack) {
            this(bubblewrap, lack, "");
        }
    }

    /** How a command ended, and what it wrote to standard output. */
    public record Finished(int exitCode, String output, Measurement measurement) {
        public boolean succeeded() {
            return exitCode == 0 && measurement.stop() == Measurement.Stop.NONE;
        }

        public boolean wasKilledFromOutside() {
            return measurement.stop() == Measurement.Stop.NONE && Signals.isKilledStatus(exitCode);
        }
    }

    /** Probes the machine in the background. {@code JUDGE_SANDBOX=off} leaves bubblewrap unused. */
    public Sandbox(Map<String, String> environment) {
        this(environment, Platform.current());
    }

    /** Linux can stand in for macOS, by doing without what that lacks. */
    public Sandbox(Map<String, String> environment, Platform platform) {
        this.platform = platform;
        this.environment = platform.variables(environment);
        this.ps = (platform == Platform.MAC ? find("ps") : Optional.<Path>empty()).orElse(Path.of("/bin/ps"));
        this.folders = new Folders(this.environment);
        this.isolation = new FutureTask<>(this::probe);
        Thread prober = new Thread("sandbox probe") {
            @Override
            public void run() {
                folders.removeOrphans();
                isolation.run();
            }
        };
        prober.setDaemon(true);
        prober.start();
    }

    public Folders folders() {
        return folders;
    }

    public boolean isIsolating() {
        return isolation().bubblewrap() != null;
    }

    /** Whether, for want of bubblewrap, each launch runs as a {@link SpareUsers spare user}. */
    public boolean separatesUsers() {
        return isLinux()
                && SpareUsers.areWanted(environment)
                && !isIsolating()
                && systemTool("setpriv").isPresent()
                && systemTool("prlimit").isPresent();
    }

    /** Why bubblewrap is not in force, and the way to mend that. */
    public String lack() {
        return isolation().lack();
    }

    /** Commands to paste that would put bubblewrap in force; empty if none are known. */
    public String remedy() {
        return isolation().remedy();
    }

    public Platform platform() {
        return platform;
    }

    public boolean isLinux() {
        return platform == Platform.LINUX;
    }

    public boolean canFork() {
        return platform != Platform.WINDOWS;
    }

    /** Finds a program on the user's PATH. */
    public Optional<Path> find(String program) {
        List<Path> all = findAll(program);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    public List<Path> findAll(String program) {
        List<Path> found = new ArrayList<>();
        for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            if (platform == Platform.WINDOWS) {
                for (String ending : List.of(".exe", ".bat", ".cmd")) {
                    File file = new File(folder.replace("\"", ""), program + ending);
                    if (!folder.isEmpty() && isThereOnWindows(file)) {
                        found.add(file.toPath().toAbsolutePath());
                    }
                }
                continue;
            }
            File file = new File(folder, program);
            if (!folder.isEmpty()
                    && file.isFile()
                    && file.canExecute()
                    && (!isLinux() || !SpareUsers.areWanted(environment) || SpareUsers.canReach(file.toPath()))) {
                found.add(file.toPath().toAbsolutePath());
            }
        }
        return found;
    }

    /** A program from the Store is a kind of link that Java cannot follow. */
    private static boolean isThereOnWindows(File file) {
        try {
            return Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException strayTextOnThePath) {
            return false;
        }
    }

    public SandboxedProcess start(Launch launch) {
        return start(this::isIsolating, () -> {
            Bubblewrap bubblewrap = isolation().bubblewrap();
            if (bubblewrap != null) {
                return builder(bubblewrap.wrap(launch), launch.environment());
            }
            Optional<Path> prlimit = isLinux() ? systemTool("prlimit") : Optional.empty();
            if (separatesUsers()) {
                return builder(
                                SpareUsers.wrap(systemTool("setpriv").orElseThrow(), prlimit.orElseThrow(), launch),
                                launch.environment())
                        .directory(new File("/"));
            }
            return builder(
                    prlimit.isPresent() ? Bubblewrap.limited(prlimit.get(), launch, false) : withItsStack(launch),
                    launch.environment());
        });
    }

    /** Without prlimit, the shell sets the stack's size. The most that macOS allows is just under 64 MB. */
    private List<String> withItsStack(Launch launch) {
        if (!canFork() || launch.stackBytes() <= Launch.USUAL_STACK) {
            return launch.command();
        }
        List<String> command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                "ulimit -s \"$0\" 2>/dev/null || ulimit -s \"$(ulimit -H -s)\"; ulimit -c 0; exec \"$@\"",
                Long.toString(launch.stackBytes() >> 10)));
        command.addAll(launch.command());
        return command;
    }

    /** The command need not read its standard input. */
    public Finished run(Launch launch, Budget budget, byte[] input) {
        return finish(() -> start(launch), budget, input);
    }

    /** Runs one of the user's own tools as their shell would, to ask it about itself. Never pass it a submission. */
    public Finished runTrusted(List<String> command) {
        return runTrusted(command, new byte[0]);
    }

    /** The same with something on its standard input. */
    public Finished runTrusted(List<String> command, byte[] input) {
        return finish(() -> startTrusted(command), Budget.generous(30), input);
    }

    /** As {@link #runTrusted}, but from the root folder, since a go.mod or rust-toolchain.toml here could choose another toolchain. */
    public Finished askToolchain(List<String> command) {
        return finish(
                () -> start(
                        () -> false, () -> builder(command, withoutSecrets()).directory(new File("/"))),
                Budget.generous(30),
                new byte[0]);
    }

    /** Starts a part of the judge itself, unconfined. It must never run a submission. */
    public SandboxedProcess startTrusted(List<String> command) {
        return start(() -> false, () -> builder(command, withoutSecrets()));
    }

    private Map<String, String> withoutSecrets() {
        Map<String, String> variables = new HashMap<>(environment);
        variables.keySet().removeIf(name -> name.startsWith("JUDGE_DATABASE") || name.equals("PGPASSWORD"));
        return variables;
    }

    /** Asks the desktop, if there is one, to show a page. The browser outlives the judge, and Ctrl-C does not reach it. */
    public void openInBrowser(String url) {
        boolean desktop = Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                .anyMatch(name -> !environment.getOrDefault(name, "").isEmpty());
        Optional<Path> opener = switch (platform) {
            case LINUX -> find("wslview").or(() -> desktop ? find("xdg-open") : Optional.empty());
            case MAC -> find("open");
            case WINDOWS -> find("rundll32");
        };
        if (opener.isPresent()) {
            List<String> command = new ArrayList<>();
            find("setsid").ifPresent(setsid -> command.add(setsid.toString()));
            command.add(opener.get().toString());
            command.addAll(canFork() ? List.of(url) : List.of("url.dll,FileProtocolHandler", url));
            try {
                builder(command, withoutSecrets())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            } catch (IOException e) {
                // The address has been printed too.
            }
        }
    }

    private synchronized SandboxedProcess start(BooleanSupplier isWrapped, Supplier<ProcessBuilder> builder) {
        if (closed) {
            throw new JudgeFault("The judge is shutting down");
        }
        SandboxedProcess process = new SandboxedProcess(platform, ps, isWrapped, this::forget);
        running.add(process);
        process.start(builder);
        return process;
    }

    private synchronized void forget(SandboxedProcess process) {
        running.remove(process);
    }

    /** A kill from outside says nothing about the command, so that is tried again. */
    private static Finished finish(Supplier<SandboxedProcess> starting, Budget budget, byte[] input) {
        Finished first = finishOnce(starting.get(), budget, input);
        return first.wasKilledFromOutside() ? finishOnce(starting.get(), budget, input) : first;
    }

    /** From a thread of its own, since the command may write before it reads. */
    static void feed(OutputStream stream, byte[] input) {
        Thread feeder = new Thread(
                () -> {
                    try (stream) {
                        stream.write(input);
                    } catch (IOException itHasEnded) {
                        // How it ended is the answer.
                    }
                },
                "input");
        feeder.setDaemon(true);
        feeder.start();
    }

    private static Finished finishOnce(SandboxedProcess started, Budget budget, byte[] input) {
        try (SandboxedProcess process = started) {
            process.begin(budget);
            if (input.length == 0) {
                process.requests().close();
            } else {
                feed(process.requests(), input);
            }
            String output = new String(process.replies().readNBytes(LARGEST_CAPTURE), UTF_8);
            return new Finished(process.exitCode(), output, process.end());
        } catch (IOException e) {
            throw new JudgeFault("Lost touch with a process", e);
        }
    }

    private ProcessBuilder builder(List<String> command, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder(command);
        // Cleared here and not by bubblewrap, whose own environment can be read from inside through /proc.
        builder.environment().clear();

        builder.environment().putAll(variables);
        return builder;
    }

    private Isolation isolation() {
        try {
            return isolation.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new JudgeFault("Cannot tell whether the sandbox works", e);
        }
    }

    /** Tries bubblewrap out, because some distributions and containers install it and then forbid what it needs. */
    private Isolation probe() {
        if (!isLinux()) {
            return new Isolation(null, canFork() ? "only Linux has one." : "Windows has none outside WSL.");
        }
        if ("off".equals(environment.get("JUDGE_SANDBOX"))) {
            return new Isolation(null, "JUDGE_SANDBOX is set to off. Unset it.");
        }
        Optional<Path> bwrap = find("bwrap");
        if (bwrap.isEmpty()) {
            return new Isolation(
                    null, "bubblewrap is not installed. Install it, for example with: sudo apt install bubblewrap");
        }
        boolean root = ProcFiles.field("/proc/self/status", "Uid:", 1).equals("0");
        Optional<Path> prlimit = systemTool("prlimit");
        Optional<Path> setpriv = root ? systemTool("setpriv") : Optional.empty();
        if (prlimit.isEmpty() || (root && setpriv.isEmpty())) {
            return new Isolation(null, "prlimit or setpriv is missing. Install util-linux.");
        }
        Bubblewrap bubblewrap = new Bubblewrap(bwrap.get(), prlimit.get(), setpriv.orElse(null));
        List<String> command = List.of(prlimit.get().toString(), "--version");
        Launch trial = new Launch(command, List.of(), null, Map.of(), 1L << 30, Launch.USUAL_STACK);
        Finished finished = finish(
                () -> start(() -> true, () -> builder(bubblewrap.wrap(trial), Map.of())),
                Budget.generous(10),
                new byte[0]);
        if (finished.succeeded()) {
            return new Isolation(bubblewrap, "");
        }
        String complaint = finished.measurement().printed().strip();
        String lack =
                "bubblewrap is installed but cannot start (" + complaint + "). Allow it to create user namespaces: ";
        return AppArmor.mayHaveRefused(complaint)
                ? new Isolation(null, lack + "'judge doctor' shows how.", AppArmor.commandsToAllow(bwrap.get()))
                : new Isolation(null, lack + "see docs/host/sandbox.md.");
    }

    private Optional<Path> systemTool(String name) {
        Path usual = Path.of("/usr/bin", name);
        return Files.isExecutable(usual) ? Optional.of(usual) : find(name);
    }

    /** Safe to call from a shutdown hook while other threads are still judging. */
    @Override
    public void close() {
        List<SandboxedProcess> left;
        synchronized (this) {
            closed = true;
            left = List.copyOf(running);
        }
        left.forEach(SandboxedProcess::close);
        folders.close();
    }
}
