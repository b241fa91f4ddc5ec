package judge.classroom.lms;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.TextFiles;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/** The entries of a zip or a folder, without the clutter of operating systems, editors and builds. */
public final class Archive implements AutoCloseable {
    private static final int MOST_ENTRIES = 200_000;
    private static final int DEEPEST = 40;
    private static final Set<String> CLUTTER =
            Set.of("__MACOSX", "Thumbs.db", "desktop.ini", "node_modules", "site-packages");

    private final List<HandedFile> files = new ArrayList<>();
    private final Set<String> repositories = new TreeSet<>();
    private @Nullable ZipFile zip;

    private Archive() {}

    public static Archive open(Path path) {
        Archive archive = new Archive();
        try {
            if (Files.isDirectory(path)) {
                archive.walk(path, "", 0);
            } else {
                archive.list(ZipFile.builder().setSeekableByteChannel(Files.newByteChannel(path)));
            }
        } catch (IOException e) {
            archive.close();
            throw new Refusal(
                    "Cannot read " + path + ": "
                            + (e instanceof FileSystemException ? TextFiles.reason(e) : "it is not a whole zip file")
                            + ". Name the zip as it was downloaded, or a folder.",
                    e);
        }
        return archive;
    }

    public static Archive inMemory(byte[] bytes) throws IOException {
        Archive archive = new Archive();
        archive.list(ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)));
        return archive;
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
            entries = listed.toList();
        }
        for (Path entry : entries) {
            boolean isFolder = Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
            String path = prefix + entry.getFileName();
            String fault = Files.isSymbolicLink(entry)
                    ? "it is a link, and links are not followed"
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

    private void list(ZipFile.Builder builder) throws IOException {
        ZipFile opened = builder.setCharset(StandardCharsets.ISO_8859_1).get();
        zip = opened;
        for (ZipArchiveEntry entry : Collections.list(opened.getEntries())) {
            String path = nameOf(entry).replace('\\', '/').replaceAll("(^|/)(\\./)+", "$1");
            String fault = path.startsWith("/") || ("/" + path).contains("/../")
                    ? "its path leads out of the archive"
                    : entry.isUnixSymlink()
                            ? "it is a link, and links are not followed"
                            : !opened.canReadEntryData(entry) ? "it is encrypted or packed in an unknown way" : "";
            add(new HandedFile(
                    path.replaceAll("^/+", "").replaceAll("(?<=^|/)\\.\\./", ""),
                    fault,
                    () -> checked(opened.getInputStream(entry), entry)));
        }
    }

    /** A damaged entry must not be judged as if the student had written it so. */
    private static InputStream checked(InputStream in, ZipArchiveEntry entry) {
        return new CheckedInputStream(in, new CRC32()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new IOException("it is damaged");
                }
                return count;
            }
        };
    }

    /** A Western name that the zip does not mark as Unicode is in the zip format's own code page. */
    private static String nameOf(ZipArchiveEntry entry) {
        if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
            return entry.getName();
        }
        Charset charset = TextFiles.charsetOf(entry.getRawName());
        return new String(
                entry.getRawName(), charset.name().equals("windows-1252") ? Charset.forName("IBM437") : charset);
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
            throw new Refusal(
                    "There are more than " + Notation.grouped(MOST_ENTRIES) + " files. Grade the class in parts.");
        }
        return wanted;
    }

    @Override
    public void close() {
        ZipFile.closeQuietly(zip);
    }
}
