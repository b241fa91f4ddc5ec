package judge.engine.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;

/**
 * The summaries of a long folder of problems, kept between runs. Each counts only while its {@code problem.json} has the
 * size and the time that it had, and a cache that cannot be read or written costs only time.
 */
final class SummaryCache {
    private static final int FORMAT_VERSION = 3;

    /** Fewer are read more quickly than a cache is. */
    static final int WORTHWHILE = 40;

    private final Path file;
    private final Path root;
    private final Map<String, Entry> entries = new HashMap<>();
    private boolean changed;

    private record Entry(long modified, long size, Summary summary) {}

    SummaryCache(Path cacheFolder, Path root) {
        this.root = root;
        this.file = cacheFolder.resolve(
                "list-" + Folders.fingerprint(root.toUri().toString().getBytes(UTF_8)));
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
            for (int left = in.readInt() == FORMAT_VERSION ? in.readInt() : 0; left > 0; left--) {
                Entry entry = new Entry(in.readLong(), in.readLong(), readSummary(in));
                entries.put(entry.summary().slug(), entry);
            }
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            entries.clear();
        }
    }

    synchronized Summary of(Path folder) {
        BasicFileAttributes about;
        try {
            about = Files.readAttributes(folder.resolve(ProblemFile.NAME), BasicFileAttributes.class);
        } catch (IOException saidByLoading) {
            return Summary.of(ProblemFile.load(folder));
        }
        long modified = about.lastModifiedTime().to(TimeUnit.MICROSECONDS);
        Entry entry = entries.get(TextFiles.name(folder));
        if (entry == null || entry.modified() != modified || entry.size() != about.size()) {
            entry = new Entry(modified, about.size(), Summary.of(ProblemFile.load(folder)));
            entries.put(entry.summary().slug(), entry);
            changed = true;
        }
        return entry.summary();
    }

    synchronized void save() {
        if (!changed) {
            return;
        }
        changed = false;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(FORMAT_VERSION);
            out.writeInt(entries.size());
            for (Entry entry : entries.values()) {
                out.writeLong(entry.modified());
                out.writeLong(entry.size());
                write(out, entry.summary());
            }
            PrivateFiles.createFolders(requireNonNull(file.getParent()));
            TextFiles.write(file, bytes.toByteArray());
        } catch (IOException | Refusal notKept) {
            // The next run reads the folders again.
        }
    }

    private static void write(DataOutputStream out, Summary summary) throws IOException {
        Problem.Listing listing = summary.listing();
        List<String> head = List.of(
                summary.slug(), summary.signature(), listing.title(), listing.difficulty(), listing.collection());
        writeTexts(out, head);
        writeTexts(
                out,
                listing.origins().stream()
                        .flatMap(origin -> Stream.of(origin.site(), origin.id()))
                        .toList());
        out.writeInt(listing.order());
        writeTexts(out, listing.aliases());
        writeTexts(out, listing.tags());
        out.writeUTF(listing.audience().name());
        writeTexts(out, listing.twins());
        out.writeBoolean(listing.isImported());
        out.writeInt(listing.rating());
        writeTexts(out, listing.unchecked());
        out.writeBoolean(summary.isHandout());
    }

    private Summary readSummary(DataInputStream in) throws IOException {
        List<String> head = readTexts(in);
        List<String> sites = readTexts(in);
        if (head.size() != 5 || sites.size() % 2 != 0) {
            throw new StreamCorruptedException();
        }
        List<Problem.Origin> origins = new ArrayList<>();
        for (int i = 0; i < sites.size(); i += 2) {
            origins.add(new Problem.Origin(sites.get(i), sites.get(i + 1)));
        }
        Problem.Listing listing = new Problem.Listing(
                head.get(2),
                head.get(3),
                in.readInt(),
                origins,
                readTexts(in),
                readTexts(in),
                head.get(4),
                Problem.Audience.valueOf(in.readUTF()),
                readTexts(in),
                in.readBoolean(),
                in.readInt(),
                readTexts(in));
        return new Summary(head.get(0), root.resolve(head.get(0)), listing, head.get(1), in.readBoolean());
    }

    private static void writeTexts(DataOutputStream out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            out.writeUTF(text);
        }
    }

    private static List<String> readTexts(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            texts.add(in.readUTF());
        }
        return texts;
    }
}
