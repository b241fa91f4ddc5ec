package judge.engine.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringTokenizer;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds the Linux command that confines a launch: no network, no files but those named, an empty environment and its
 * own process tree, which dies with the judge.
 *
 * <p>Root is a special case. Inside a user namespace it would still own root's files and ignore the process limit, so
 * it mounts first and then becomes a user who owns nothing.
 */
final class Bubblewrap {
    private static final List<String> LIBRARIES =
            List.of("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/nix/store");
    private static final long LARGEST_FILE = 512L << 20;
    private static final long SHARED_ADDRESS_SPACE = 4L << 30;

    private final Path bwrap;
    private final Path prlimit;
    private final @Nullable Path setpriv;

    /** Pass {@code setpriv} only when running as root. */
    Bubblewrap(Path bwrap, Path prlimit, @Nullable Path setpriv) {
        this.bwrap = bwrap;
        this.prlimit = prlimit;
        this.setpriv = setpriv;
    }

    List<String> wrap(Launch launch) {
        List<String> command = new ArrayList<>(List.of(
                bwrap.toString(),
                "--die-with-parent",
                "--new-session",
                "--unshare-pid",
                "--unshare-net",
                "--unshare-ipc",
                "--unshare-uts",
                "--hostname",
                "judge",
                "--cap-drop",
                "ALL"));
        command.addAll(
                setpriv == null
                        ? List.of("--unshare-user")
                        : List.of("--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"));
        mount(command, launch);
        Collections.addAll(command, "--remount-ro", "/", "--chdir", "/", "--");
        if (setpriv != null) {
            command.addAll(SpareUsers.becoming(setpriv, Set.of()));
        }
        command.addAll(limited(prlimit, launch, setpriv != null || countsTasksByNamespace()));
        return command;
    }

    private void mount(List<String> command, Launch launch) {
        Collections.addAll(command, "--proc", "/proc", "--dir", "/dev", "--symlink", "/proc/self/fd", "/dev/fd");
        for (String device : List.of("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")) {
            Collections.addAll(command, "--dev-bind", device, device);
        }
        Collections.addAll(
                command,
                "--symlink",
                "fd/0",
                "/dev/stdin",
                "--symlink",
                "fd/1",
                "/dev/stdout",
                "--symlink",
                "fd/2",
                "/dev/stderr");
        // In path order a folder comes before what it holds, which then needs no mount of its own.
        SortedSet<Path> paths = new TreeSet<>(launch.readable());
        for (String library : LIBRARIES) {
            paths.add(Path.of(library));
        }
        paths.add(prlimit);
        if (setpriv != null) {
            paths.add(setpriv);
        }
        Set<Path> mounted = new HashSet<>();
        Set<Path> made = new HashSet<>();
        for (Path path : paths) {
            if (!isInside(path, mounted) && Files.exists(path)) {
                makeParents(command, path, made);
                Collections.addAll(command, "--ro-bind", path.toString(), path.toString());
                mounted.add(path);
            }
        }
        Path writable = launch.writable();
        if (writable != null) {
            makeParents(command, writable, made);
            Collections.addAll(command, "--bind", writable.toString(), writable.toString());
        }
    }

    private static boolean isInside(Path path, Set<Path> folders) {
        Path parent = path.getParent();
        return parent != null && (folders.contains(parent) || isInside(parent, folders));
    }

    /** Bubblewrap would make a mount's parents for root alone, and the spare user could not pass through them. */
    private static void makeParents(List<String> command, Path path, Set<Path> made) {
        Path parent = path.getParent();
        if (parent != null && parent.getParent() != null && made.add(parent)) {
            makeParents(command, parent, made);
            Collections.addAll(command, "--dir", parent.toString());
        }
    }

    /** The launch's command under resource limits, which need no namespaces. */
    static List<String> limited(Path prlimit, Launch launch, boolean limitTasks) {
        List<String> command = new ArrayList<>(List.of(
                prlimit.toString(),
                "--core=0",
                "--fsize=" + LARGEST_FILE,
                "--data=" + launch.dataBytes(),
                "--as=" + (launch.dataBytes() + launch.stackBytes() + SHARED_ADDRESS_SPACE),
                "--stack=" + Math.min(launch.stackBytes(), hardStackLimit())));
        if (limitTasks) {
            command.add("--nproc=" + Sandbox.MOST_THREADS);
        }
        command.add("--");
        command.addAll(launch.command());
        return command;
    }

    /** A shell's {@code ulimit -s} lowers the hard limit too, and asking for more would fail the launch. */
    private static long hardStackLimit() {
        String hard = ProcFiles.field("/proc/self/limits", "Max stack size", 1);
        return hard.isEmpty() || hard.equals("unlimited") ? Long.MAX_VALUE : Long.parseLong(hard);
    }

    /** Before Linux 5.14 the limit would count the user's whole desktop. */
    private static boolean countsTasksByNamespace() {
        StringTokenizer version = new StringTokenizer(System.getProperty("os.version"), ".-+");
        return Integer.parseInt(version.nextToken()) * 1000 + Integer.parseInt(version.nextToken()) >= 5014;
    }
}
