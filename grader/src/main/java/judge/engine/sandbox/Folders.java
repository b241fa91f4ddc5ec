package judge.engine.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import judge.engine.model.JudgeFault;
import org.jspecify.annotations.Nullable;

/** The judge's cache, and the temporary folders that it removes when it ends. */
public final class Folders implements AutoCloseable {
    private final Map<String, String> environment;
    private final Set<Path> temporary = new HashSet<>();
    private final boolean forSpareUsers;
    private @Nullable Path cache;
    private boolean closed;

    Folders(Map<String, String> environment) {
        this.environment = environment;
        this.forSpareUsers = Platform.current() == Platform.LINUX && SpareUsers.areWanted(environment);
    }

    /** Where files that can be made again are kept. Without a writable home, a folder that lasts for this run. */
    public synchronized Path cache() {
        if (cache == null) {
            Path usual = usualCache(environment);
            try {
                // It holds copies of the problems that a server judges, references and all.
                Files.createDirectories(usual);
                PrivateFiles.restrict(usual);
                if (forSpareUsers) {
                    SpareUsers.gate(usual);
                }
                cache = Files.isWritable(usual) && (!forSpareUsers || SpareUsers.canReach(usual))
                        ? usual
                        : passingCache();
            } catch (IOException noHome) {
                cache = passingCache();
            }
        }
        return cache;
    }

    private Path passingCache() {
        Path folder = scratch();
        folder.toFile().setWritable(false, false);
        folder.toFile().setWritable(true);
        return folder;
    }

    /** A folder in the cache that no submission may look into. */
    public Path secretCache(String name) {
        try {
            Path folder = PrivateFiles.createFolders(cache().resolve(name));
            if (forSpareUsers) {
                SpareUsers.gate(folder);
            }
            return folder;
        } catch (IOException e) {
            throw new JudgeFault("Cannot make a folder in " + cache(), e);
        }
    }

    /** It may not exist, or be closed to writing. */
    public static Path usualCache(Map<String, String> environment) {
        return Platform.current().cacheFolder(environment).toAbsolutePath().normalize();
    }

    /** A cached file that holds exactly these bytes and that the sandbox can read. A damaged one is written again. */
    public Path cached(String name, byte[] content) {
        Path file = cache().resolve(fingerprint(content) + "-" + name);
        try {
            if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
                publish(file, content);
            }
            return file;
        } catch (IOException cacheIsFull) {
            return write(scratch().resolve(name), content);
        }
    }

    /** Puts a file in place in one step, so that another run never sees half of it. */
    public static void publish(Path file, byte[] content) throws IOException {
        publish(file, content, false);
    }

    /** The same for a file that is to be run. */
    public static void publishProgram(Path file, byte[] content) throws IOException {
        publish(file, content, true);
    }

    private static void publish(Path file, byte[] content, boolean executable) throws IOException {
        Path draft = Files.createTempFile(requireNonNull(file.getParent()), "draft", null);
        try {
            Files.write(draft, content);
            share(draft);
            if (executable) {
                draft.toFile().setExecutable(true, false);
            }
            replace(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Renames a file or a folder in one step. Windows refuses while a virus scanner or a reader has a look at either. */
    public static void replace(Path draft, Path target) throws IOException {
        for (int tries = Platform.current() == Platform.WINDOWS ? 20 : 1; ; tries--) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
                return;
            } catch (FileSystemException refused) {
                if (tries == 1) {
                    throw refused;
                }
                LockSupport.parkNanos(25_000_000);
            }
        }
    }

    /** Tells versions of trusted content apart. Starting SHA-256 would cost a cold run 30 ms. */
    public static String fingerprint(byte[] content) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(content);
        second.update(content);
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
    }

    /** A new folder that the sandbox's user can write to, inside one that keeps the machine's other users out. */
    public synchronized Path scratch() {
        if (closed) {
            throw new JudgeFault("The judge is shutting down");
        }
        Path base = temporaryBase();
        try {
            // Creation fails if the name is taken, so it need not be unguessable, and SecureRandom is slow to start.
            Path shell = base.resolve("judge-" + ProcessHandle.current().pid() + "-"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong()));
            temporary.add(Files.createDirectory(shell, PrivateFiles.mode(base, "rwx------")));
            if (forSpareUsers) {
                SpareUsers.gate(shell);
            }
            Path folder = Files.createDirectory(shell.resolve("box"));
            share(folder);
            folder.toFile().setWritable(true, false);
            return folder;
        } catch (IOException e) {
            throw new JudgeFault("Cannot make a temporary folder in " + base + ". Set TMPDIR to a writable folder", e);
        }
    }

    private Path temporaryBase() {
        Path named = Path.of(environment.getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir")))
                .toAbsolutePath();
        return forSpareUsers && !SpareUsers.canReach(named.resolve("any")) ? Path.of("/tmp") : named;
    }

    /** Removes this user's temporary folders whose judge was killed. */
    void removeOrphans() {
        File base = temporaryBase().toFile();
        String[] names = base.list();
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith("judge-") && isOrphan(new File(base, name))) {
                delete(new File(base, name).toPath());
            }
        }
    }

    private static boolean isOrphan(File shell) {
        Matcher name =
                Pattern.compile("judge-(?:(\\d{1,18})-)?\\p{XDigit}{8,16}").matcher(shell.getName());
        try {
            if (!name.matches() || !new File(shell, "box").isDirectory() || !isOwn(shell.toPath())) {
                return false;
            }
        } catch (IOException gone) {
            return false;
        }
        // The release did not put its process in the name, and no run lasts a day.
        return name.group(1) == null
                ? System.currentTimeMillis() - shell.lastModified()
                        > Duration.ofDays(1).toMillis()
                : ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }

    /** On Windows each user has a temporary folder of their own. */
    private static boolean isOwn(Path shell) throws IOException {
        return Platform.current() == Platform.WINDOWS
                || Files.getOwner(shell, LinkOption.NOFOLLOW_LINKS).getName().equals(System.getProperty("user.name"));
    }

    public static Path write(Path file, byte[] content) {
        try {
            share(Files.write(file, content));
            return file;
        } catch (IOException e) {
            throw new JudgeFault("Cannot write " + file, e);
        }
    }

    /** Lets the sandbox's user read a file or folder, whatever the umask. */
    public static void share(Path path) {
        path.toFile().setReadable(true, false);
        if (Files.isDirectory(path)) {
            path.toFile().setExecutable(true, false);
        }
    }

    public synchronized void discard(Path scratch) {
        Path shell = requireNonNull(scratch.getParent());
        if (temporary.remove(shell)) {
            delete(shell);
        }
    }

    /** Removes a tree as far as it can, without following links. */
    public static void delete(Path path) {
        File[] entries = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : null;
        for (File entry : entries == null ? new File[0] : entries) {
            delete(entry.toPath());
        }
        path.toFile().delete();
    }

    @Override
    public synchronized void close() {
        closed = true;
        temporary.forEach(Folders::delete);
        temporary.clear();
    }
}
