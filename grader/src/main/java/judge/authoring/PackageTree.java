package judge.authoring;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import judge.model.Limits;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.TextFiles;
import judge.problem.Zips;

/** A package's files, in a folder or a zip. Links are followed inside it, and the limits on size are kept. */
final class PackageTree {
    private static final long LARGEST_PACKAGE = 128 << 20;
    private static final int MOST_FILES = 100_000;
    private static final int MOST_HOPS = 40;

    private final Path root;
    /** Where each link in a zip points. Its file system shows a link as a file that holds this text. */
    private final Map<Path, String> links;

    private int listed;

    PackageTree(Path root, Map<Path, String> links) {
        this.root = root;
        this.links = links;
    }

    static FileSystem open(Path zip) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(zip)) {
            if (Zips.entriesIn(channel) > MOST_FILES) {
                throw tooManyFiles();
            }
        }
        return FileSystems.newFileSystem(zip);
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
            // The top of a zip is its own parent, so a way out would end inside.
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
        return Files.exists(real(file));
    }

    boolean isFolder(Path file) {
        return Files.isDirectory(real(file));
    }

    /** In the format's order, which goes by a case's name without its ending. */
    List<Path> list(Path folder) {
        List<Path> entries = TextFiles.list(real(folder)).stream()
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
            return Files.size(real(file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    String read(Path file) {
        return TextFiles.decode(bytes(file));
    }

    byte[] bytes(Path file) {
        try {
            if (!real(file).toRealPath().startsWith(root.toRealPath())) {
                throw leadsOut(file);
            }
            try (InputStream in = Files.newInputStream(real(file))) {
                // A zip may understate a size.
                byte[] bytes = in.readNBytes((int) Math.min(size(file), Limits.OUTPUT_BYTES));
                if (in.read() >= 0) {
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
