package judge.engine.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import judge.engine.files.TextFiles;
import judge.engine.model.JudgeFault;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/**
 * A folder of what is built once for a toolchain, such as a precompiled header or a worker's object file.
 *
 * <p>A manifest, written last, lists each file's size, time and checksum. Sizes and times are compared on every run,
 * and checksums after a failed compile, so damage costs a rebuild and never a verdict.
 */
public final class BuildCache {
    /** For all that a recipe runs. */
    public static final int BUILD_SECONDS = 300;

    /** Two judges, or two compilers, may be in use in turn, and must not keep rebuilding. */
    private static final Duration SPARED = Duration.ofDays(1);

    private static final String MANIFEST = "manifest";

    private final Folders folders;
    private final String prefix;
    private final Path folder;
    private final Recipe recipe;
    private final List<String> names = new ArrayList<>();
    private String note = "";
    private boolean tidied;

    public interface Recipe {
        /** Fills the cache with {@link #put} and {@link #adopt}, and returns a line to keep as its {@link #note}. */
        String build(BuildCache cache, Path scratch) throws IOException;
    }

    /** {@code key} holds all that the files depend on. */
    public BuildCache(Folders folders, String name, String key, Recipe recipe) {
        this.folders = folders;
        this.prefix = name + "-";
        this.folder = folders.cache().resolve(prefix + Folders.fingerprint(key.getBytes(UTF_8)));
        this.recipe = recipe;
    }

    /** For a key: it changes when the program is replaced. */
    public static String stamp(Path program) {
        return program + " " + program.toFile().lastModified() + " "
                + program.toFile().length();
    }

    public Path folder() {
        return folder;
    }

    public synchronized String note() {
        return note;
    }

    /** Builds the files unless they are whole. Returns whether they were not. */
    public synchronized boolean ensure(boolean thoroughly) {
        if (!tidied) {
            removeOthers();
            tidied = true;
        }
        if (isWhole(thoroughly)) {
            return false;
        }
        try {
            Folders.share(Files.createDirectories(folder));
            // A lock on a file is the whole process's, and a second thread that asks for it is refused.
            synchronized (BuildCache.class) {
                try (FileChannel lock =
                        FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    lock.lock();
                    // Another run may have built them while this one waited.
                    if (!isWhole(thoroughly)) {
                        build();
                    }
                }
            }
        } catch (IOException e) {
            throw new JudgeFault(
                    "Cannot write to the cache in " + folder + ". Free some space there, or set XDG_CACHE_HOME", e);
        }
        return true;
    }

    /** Runs a step of a compile, and again if it failed and the cache turns out to be damaged. */
    public Sandbox.Finished using(Supplier<Sandbox.Finished> step) {
        Sandbox.Finished finished = step.get();
        return !finished.succeeded() && ensure(true) ? step.get() : finished;
    }

    public Path put(String name, byte[] content) throws IOException {
        Folders.publish(place(name), content);
        return folder.resolve(name);
    }

    /** Copies a file, so that it belongs to the user and not to the sandbox. */
    public void adopt(String name, Path built) throws IOException {
        Path draft = Files.copy(built, folder.resolve("draft"), StandardCopyOption.REPLACE_EXISTING);
        Folders.share(draft);
        Folders.replace(draft, place(name));
    }

    private Path place(String name) throws IOException {
        Path file = folder.resolve(name);
        Path parent = Files.createDirectories(requireNonNull(file.getParent()));
        for (; !folder.equals(parent); parent = requireNonNull(parent.getParent())) {
            Folders.share(parent);
        }
        names.add(name);
        return file;
    }

    private void build() throws IOException {
        for (Path old : TextFiles.list(folder)) {
            if (!old.endsWith("lock")) {
                Folders.delete(old);
            }
        }
        names.clear();
        Path scratch = folders.scratch();
        try {
            note = recipe.build(this, scratch);
        } finally {
            folders.discard(scratch);
        }
        StringBuilder lines = new StringBuilder(note + "\n");
        for (String name : names) {
            lines.append(describe(name, true)).append('\n');
        }
        Folders.publish(folder.resolve(MANIFEST), (seal(lines.toString()) + "\n" + lines).getBytes(UTF_8));
    }

    private static String seal(String lines) {
        return Folders.fingerprint(lines.getBytes(UTF_8));
    }

    private boolean isWhole(boolean thoroughly) {
        try {
            String[] parts = new String(Files.readAllBytes(folder.resolve(MANIFEST)), UTF_8).split("\n", 2);
            if (parts.length < 2 || !parts[0].equals(seal(parts[1]))) {
                return false;
            }
            List<String> lines = List.of(parts[1].split("\n", -1));
            for (String line : lines.subList(1, lines.size() - 1)) {
                if (!line.startsWith(describe(line.substring(0, line.indexOf(' ')), thoroughly))) {
                    return false;
                }
            }
            note = lines.get(0);
            return true;
        } catch (IOException missing) {
            return false;
        }
    }

    private String describe(String name, boolean withChecksum) throws IOException {
        Path file = folder.resolve(name);
        String description = name + " " + Files.size(file) + " "
                + Files.getLastModifiedTime(file).to(TimeUnit.MICROSECONDS) + " ";
        if (!withChecksum) {
            return description;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return description + in.getChecksum().getValue();
        }
    }

    /** Those of other versions take up to 150 MB each. Only the one used last is kept, and that for a day. */
    private void removeOthers() {
        long now = System.currentTimeMillis();
        folder.toFile().setLastModified(now);
        List<Path> others = new ArrayList<>();
        long latest = now - SPARED.toMillis();
        for (Path other : TextFiles.list(folders.cache())) {
            if (TextFiles.name(other).startsWith(prefix) && !other.equals(folder)) {
                others.add(other);
                latest = Math.max(latest, other.toFile().lastModified());
            }
        }
        for (Path other : others) {
            if (other.toFile().lastModified() < latest) {
                Folders.delete(other);
            }
        }
    }
}
