package judge.authoring.packages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;

/** A package's files, in a folder or a zip. Links are followed inside it, and the limits on size are kept. */
final class PackageTree {
    private static final long LARGEST_PACKAGE = 128 << 20;
    private static final int MOST_FILES = 100_000;
    private static final int MOST_HOPS = 40;

    private static final int LONGEST_LINK = 4096;

    // A zip's files and links, and what is in its folders. All are empty for a package on the disk.
    private final Map<Path, Zip.Entry> packed = new HashMap<>();
    private final Map<Path, String> links = new HashMap<>();
    private final Map<Path, Set<Path>> folders = new HashMap<>();

    private final Path root;
    private int listed;

    PackageTree(Path folder) {
        this.root = rootIn(folder, folder);
    }

    /** Its paths lie below {@code file}, as if that were a folder. */
    PackageTree(Path file, Zip zip) throws IOException {
        Path top = file.toAbsolutePath().normalize();
        folders.put(top, new HashSet<>());
        for (Zip.Entry entry : zip.entries()) {
            try {
                index(top, entry);
            } catch (InvalidPathException noPartOfTheFormat) {
                // Its names are plain ASCII.
            }
        }
        this.root = rootIn(top, file);
    }

    static Zip open(Path zip) throws IOException {
        return Zip.open(Files.newByteChannel(zip), MOST_FILES).orElseThrow(PackageTree::tooManyFiles);
    }

    private void index(Path top, Zip.Entry entry) throws IOException {
        Path path = top.resolve(entry.name().replaceFirst("^/+", "")).normalize();
        if (!path.startsWith(top)) {
            throw new IOException("a path leads out of the zip");
        }
        for (Path inner = path; !inner.equals(top); inner = requireNonNull(inner.getParent())) {
            folders.computeIfAbsent(requireNonNull(inner.getParent()), folder -> new HashSet<>())
                    .add(inner);
        }
        if (entry.name().endsWith("/")) {
            folders.putIfAbsent(path, new HashSet<>());
        } else if (entry.isLink()) {
            try (InputStream in = entry.content().get()) {
                links.put(path, new String(in.readNBytes(LONGEST_LINK), UTF_8));
            }
        } else {
            packed.put(path, entry);
        }
    }

    private boolean isPacked() {
        return !folders.isEmpty();
    }

    private Path rootIn(Path top, Path named) {
        return Stream.concat(Stream.of(top), entriesOf(top).stream())
                .filter(folder -> isPacked()
                        ? entriesOf(folder).contains(folder.resolve("problem.yaml"))
                        : Files.exists(folder.resolve("problem.yaml")))
                .findFirst()
                .orElseThrow(() -> new Refusal(named + " has no problem.yaml, so it is not a problem package."));
    }

    private List<Path> entriesOf(Path folder) {
        return isPacked()
                ? folders.getOrDefault(folder, Set.of()).stream()
                        .filter(entry -> !TextFiles.name(entry).startsWith("."))
                        .sorted()
                        .toList()
                : TextFiles.list(folder);
    }

    private Zip.Entry packedAt(Path file) throws IOException {
        return Optional.ofNullable(packed.get(real(file))).orElseThrow(() -> new NoSuchFileException(name(file)));
    }

    private static Refusal tooManyFiles() {
        return new Refusal("The package has over " + Notation.count(MOST_FILES, "file")
                + ", or links that repeat its folders without end. Leave some out.");
    }

    Path root() {
        return root;
    }

    /** A path as the package's author knows it. */
    String name(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    private Path real(Path file) {
        Path real = file;
        for (int hops = 0; hops < MOST_HOPS; hops++) {
            Path link = null;
            for (Path part = real; part != null; part = part.getParent()) {
                link = links.containsKey(part) ? part : link;
            }
            if (link == null) {
                return real;
            }
            String target = requireNonNull(links.get(link));
            Path within = requireNonNull(link.getParent());
            if (target.startsWith("/")
                    || Path.of(name(within)).resolve(target).normalize().startsWith("..")) {
                throw leadsOut(file);
            }
            real = within.resolve(target).resolve(link.relativize(real)).normalize();
        }
        throw new Refusal(name(file) + " is a link that leads in a circle.");
    }

    private Refusal leadsOut(Path file) {
        return new Refusal(name(file) + " is a link that leads out of the package. Put the file itself in its place.");
    }

    boolean has(Path file) {
        return isPacked() ? isFolder(file) || packed.containsKey(real(file)) : Files.exists(file);
    }

    boolean isFolder(Path file) {
        return isPacked() ? folders.containsKey(real(file)) : Files.isDirectory(file);
    }

    /** In the format's order, which goes by a case's name without its ending. */
    List<Path> list(Path folder) {
        List<Path> entries = entriesOf(real(folder)).stream()
                .map(entry -> folder.resolve(TextFiles.name(entry)))
                .sorted(Comparator.comparing(entry -> TextFiles.name(entry).replaceFirst("\\.in$", "")))
                .toList();
        listed += entries.size();
        if (entries.size() > MOST_FILES || listed > 20 * MOST_FILES) {
            throw tooManyFiles();
        }
        return entries;
    }

    /** Every file below a folder, in order. */
    List<Path> below(Path folder) {
        if (root.relativize(folder).getNameCount() > 12) {
            throw new Refusal(name(folder) + " lies more than 12 folders deep. Is it a link to itself?");
        }
        List<Path> files = new ArrayList<>();
        for (Path entry : list(folder)) {
            files.addAll(isFolder(entry) ? below(entry) : List.of(entry));
        }
        return files;
    }

    /** Before any of them is read. */
    void requireRoomFor(List<Path> files) {
        long total = 0;
        for (Path file : files) {
            total += size(file);
            if (size(file) > Limits.OUTPUT_BYTES || total > LARGEST_PACKAGE) {
                throw tooLarge(file);
            }
        }
    }

    private Refusal tooLarge(Path file) {
        return new Refusal("The package passes the limit of " + Notation.size(Limits.OUTPUT_BYTES) + " a file or "
                + Notation.size(LARGEST_PACKAGE) + " in all, at " + name(file) + ". Leave out its largest files.");
    }

    long size(Path file) {
        try {
            return isPacked() ? packedAt(file).statedSize() : Files.size(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    String read(Path file) {
        return TextFiles.decode(bytes(file));
    }

    byte[] bytes(Path file) {
        try {
            if (!isPacked() && !file.toRealPath().startsWith(root.toRealPath())) {
                throw leadsOut(file);
            }
            try (InputStream in = isPacked() ? packedAt(file).content().get() : Files.newInputStream(file)) {
                // A zip may understate a size.
                byte[] bytes = in.readNBytes((int) Math.min(size(file), Limits.OUTPUT_BYTES));
                if (in.readNBytes(1).length > 0) {
                    throw tooLarge(file);
                }
                return bytes;
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private Refusal unreadable(Path file, IOException cause) {
        return new Refusal("Cannot read " + name(file) + " in the package: " + TextFiles.reason(cause) + ".", cause);
    }
}
