package judge.engine.files;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The entries of a zip, a tar or a folder, without the clutter of operating systems, editors and builds. */
public final class Archive implements AutoCloseable {
    private static final int MOST_ENTRIES = 200_000;
    private static final int DEEPEST = 40;
    private static final int LONGEST_PATH = 1000;

    /** A tar can only be read from start to end, so its files are held in memory. */
    private static final int LARGEST_TAR = 256 << 20;

    private static final Set<String> CLUTTER =
            Set.of("__MACOSX", "Thumbs.db", "desktop.ini", "node_modules", "site-packages");

    private static final String LINK = "it is a link, and links are not followed";

    private final List<HandedFile> files = new ArrayList<>();
    private final Set<String> repositories = new TreeSet<>();
    private @Nullable Zip zip;

    private Archive() {}

    public static Archive open(Path path) {
        return open(path, path.toString());
    }

    /** {@code name} is what the user calls it, and tells a tar from a zip. */
    public static Archive open(Path path, String name) {
        Archive archive = new Archive();
        try {
            if (Files.isDirectory(path)) {
                archive.walk(path, "", 0);
            } else if (HandedFile.isTar(name)) {
                archive.unpack(() -> Files.newInputStream(path), name, LARGEST_TAR);
            } else {
                archive.list(Files.newByteChannel(path));
            }
        } catch (IOException e) {
            archive.close();
            throw new Refusal(
                    "Cannot read " + name + ": "
                            + (e instanceof FileSystemException
                                    ? TextFiles.reason(e)
                                    : "it is not a whole " + (HandedFile.isTar(name) ? "tar" : "zip") + " file")
                            + ". Give the zip as it was downloaded, or download it again.",
                    e);
        }
        return archive;
    }

    public static Archive inMemory(byte[] bytes) throws IOException {
        Archive archive = new Archive();
        archive.list(new SeekableInMemoryByteChannel(bytes));
        return archive;
    }

    /** Refuses a tar that unpacks to more than {@code mostBytes}. */
    public static Archive ofTar(byte[] bytes, String name, long mostBytes) throws IOException {
        Archive archive = new Archive();
        archive.unpack(() -> new ByteArrayInputStream(bytes), name, mostBytes);
        return archive;
    }

    private static InputStream uncompressed(InputStream packed, String name) throws IOException {
        InputStream in = new BufferedInputStream(packed);
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith("gz")
                ? new GZIPInputStream(in)
                : lower.endsWith("bz2") ? new BZip2CompressorInputStream(in) : in;
    }

    /** It is unpacked twice, first only to be measured. */
    private void unpack(HandedFile.Opener packed, String name, long mostBytes) throws IOException {
        long size;
        try (InputStream in = packed.open()) {
            size = IOUtils.skip(uncompressed(in, name), mostBytes + 1);
        }
        if (size > mostBytes) {
            throw new Refusal(
                    name + " unpacks to over " + Notation.size(mostBytes) + ", which is more than is read of a tar");
        }
        byte[] whole = new byte[(int) size];
        try (InputStream in = packed.open()) {
            IOUtils.readFully(uncompressed(in, name), whole);
        }
        try (TarFile tar = new TarFile(whole, "UTF-8")) {
            for (TarArchiveEntry entry : tar.getEntries()) {
                String fault = entry.isSymbolicLink() || entry.isLink()
                        ? LINK
                        : entry.isSparse() ? "it is packed in an unknown way" : "";
                add(
                        entry.getName(),
                        fault,
                        () -> new ByteArrayInputStream(whole, (int) entry.getDataOffset(), (int) entry.getSize()));
            }
        }
    }

    /** In order of their paths. */
    public List<HandedFile> files() {
        return files.stream().sorted(Comparator.comparing(HandedFile::path)).toList();
    }

    /** Whether several of its folders are Git clones. */
    public boolean hasRepositories() {
        return repositories.size() > 1;
    }

    private void walk(Path folder, String prefix, int depth) throws IOException {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.limit(2L * MOST_ENTRIES).toList();
        }
        for (Path entry : entries) {
            boolean isFolder = Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
            String path = prefix + entry.getFileName();
            String fault = Files.isSymbolicLink(entry)
                    ? LINK
                    : !Files.isReadable(entry)
                            ? "permission denied"
                            : isFolder
                                    ? (depth < DEEPEST ? "" : "it lies too deep")
                                    : Files.isRegularFile(entry) ? "" : "it is not an ordinary file";
            boolean entered = isFolder && fault.isEmpty();
            if (add(new HandedFile(entered ? path + "/" : path, fault, () -> Files.newInputStream(entry))) && entered) {
                walk(entry, path + "/", depth + 1);
            }
        }
    }

    private void list(SeekableByteChannel channel) throws IOException {
        // With its clutter, which is left out only once it is listed.
        zip = Zip.open(channel, 2 * MOST_ENTRIES).orElseThrow(Archive::tooManyFiles);
        for (Zip.Entry entry : zip.entries()) {
            add(
                    entry.name(),
                    entry.isLink() ? LINK : entry.isReadable() ? "" : "it is encrypted or packed in an unknown way",
                    entry.content()::get);
        }
    }

    /** An entry under the name that its archive gives it, which may be anything. */
    private void add(String name, String fault, HandedFile.Opener opener) {
        boolean tooLong = name.length() > LONGEST_PATH;
        String path = (tooLong ? name.substring(0, LONGEST_PATH / 10) + "..." : name)
                .replace('\\', '/')
                .replaceAll("/{2,}", "/")
                .replaceAll("(^|/)(\\./)+", "$1");
        add(new HandedFile(
                path.replaceAll("^/+", "").replaceAll("(?<=^|/)\\.\\./", ""),
                path.startsWith("/") || ("/" + path).contains("/../")
                        ? "its path leads out of the archive"
                        : tooLong ? "its path has over " + Notation.count(LONGEST_PATH, "character") : fault,
                opener));
    }

    private static Refusal tooManyFiles() {
        return new Refusal("There are more than " + Notation.grouped(MOST_ENTRIES)
                + " files. Leave some out, or give them in parts.");
    }

    /** Moodle starts a folder with the student's name, and a lone dot stands for a missing first name. */
    private static boolean isHidden(String name) {
        return name.startsWith(".") && !name.startsWith(". ");
    }

    private boolean add(HandedFile file) {
        int git = file.path().indexOf("/.git/");
        if (git >= 0) {
            repositories.add(file.path().substring(0, git));
        }
        boolean wanted = !file.path().isEmpty()
                && Arrays.stream(file.path().split("/")).noneMatch(part -> isHidden(part) || CLUTTER.contains(part));
        if (wanted) {
            files.add(file);
        }
        if (files.size() > MOST_ENTRIES) {
            throw tooManyFiles();
        }
        return wanted;
    }

    @Override
    public void close() {
        if (zip != null) {
            zip.close();
        }
    }
}
