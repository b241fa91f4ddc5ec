package judge.engine.files;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;

/** A zip that is open for reading, and the writing of new ones. */
public final class Zip implements AutoCloseable {
    private static final int LONGEST_ENDING = 66_000;

    private final ZipFile zip;

    /** Its name may be anything. A link's content is where it points, and a folder's name ends in a slash. */
    public record Entry(
            String name, long statedSize, boolean isLink, boolean isReadable, IOSupplier<InputStream> content) {}

    private Zip(ZipFile zip) {
        this.zip = zip;
    }

    /** Takes the channel over. Empty if the zip has more entries than {@code most}. */
    public static Optional<Zip> open(SeekableByteChannel channel, int most) throws IOException {
        if (entriesIn(channel) > most) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(new Zip(ZipFile.builder()
                .setSeekableByteChannel(channel)
                .setCharset(StandardCharsets.ISO_8859_1)
                .get()));
    }

    /** All of a zip that the judge made itself, in its order. */
    public static Map<String, byte[]> unpack(byte[] bytes) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (Zip zip =
                open(new SeekableInMemoryByteChannel(bytes), Integer.MAX_VALUE).orElseThrow()) {
            for (Entry entry : zip.entries()) {
                try (InputStream in = entry.content().get()) {
                    files.put(entry.name(), in.readAllBytes());
                }
            }
        }
        return files;
    }

    public List<Entry> entries() {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        // One name is too short to tell its encoding by.
        Charset charset = TextFiles.charsetOf(entries.stream()
                .filter(Zip::isUnmarked)
                .map(ZipArchiveEntry::getName)
                .collect(joining("\n"))
                .getBytes(StandardCharsets.ISO_8859_1));
        return entries.stream()
                .map(entry -> new Entry(
                        isUnmarked(entry) ? new String(entry.getRawName(), charset) : entry.getName(),
                        entry.getSize(),
                        entry.isUnixSymlink(),
                        zip.canReadEntryData(entry),
                        () -> checked(zip.getInputStream(entry), entry)))
                .toList();
    }

    /** A damaged entry must not be judged as if it had been written so. */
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

    /** Whether the zip leaves the encoding of its name open. */
    private static boolean isUnmarked(ZipArchiveEntry entry) {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
    }

    /** How many entries a zip says that it has. Libraries tell only once they hold them all in memory. */
    private static long entriesIn(SeekableByteChannel zip) throws IOException {
        byte[] ending = Channels.newInputStream(zip.position(Math.max(0, zip.size() - LONGEST_ENDING)))
                .readNBytes(LONGEST_ENDING);
        ByteBuffer numbers = ByteBuffer.wrap(ending).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(ending, StandardCharsets.ISO_8859_1);
        int end = text.lastIndexOf("PK\5\6", ending.length - 22);
        int count = end < 0 ? 0 : Short.toUnsignedInt(numbers.getShort(end + 10));
        int zip64End = text.lastIndexOf("PK\6\6", end - 56);
        return count == 0xFFFF && zip64End >= 0 ? numbers.getLong(zip64End + 32) : count;
    }

    /** A new zip, whose bytes depend on its files alone. */
    public static byte[] of(Map<String, byte[]> files, Set<String> executable) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setTime(LocalDate.of(2000, 1, 1)
                        .atStartOfDay(ZoneId.systemDefault())
                        .toInstant()
                        .toEpochMilli());
                entry.setUnixMode(executable.contains(file.getKey()) ? 0100755 : 0100644);
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void close() {
        ZipFile.closeQuietly(zip);
    }
}
