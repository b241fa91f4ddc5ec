package judge.problem;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Writes zips whose bytes depend on their files alone, and counts what is in one. */
public final class Zips {
    private static final int LONGEST_ENDING = 66_000;

    private static final int LONGEST_LINK = 4096;

    private Zips() {}

    /** How many entries a zip says that it has. Libraries tell only once they hold them all in memory. */
    public static long entriesIn(SeekableByteChannel zip) throws IOException {
        byte[] ending = Channels.newInputStream(zip.position(Math.max(0, zip.size() - LONGEST_ENDING)))
                .readNBytes(LONGEST_ENDING);
        ByteBuffer numbers = ByteBuffer.wrap(ending).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(ending, StandardCharsets.ISO_8859_1);
        int end = text.lastIndexOf("PK\5\6", ending.length - 22);
        int count = end < 0 ? 0 : Short.toUnsignedInt(numbers.getShort(end + 10));
        int zip64End = text.lastIndexOf("PK\6\6", end - 56);
        return count == 0xFFFF && zip64End >= 0 ? numbers.getLong(zip64End + 32) : count;
    }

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

    /** Where each symbolic link points. {@code top} is the root of the zip's file system. */
    public static Map<Path, String> linksIn(Path zip, Path top) throws IOException {
        Map<Path, String> links = new HashMap<>();
        try (ZipFile entries =
                ZipFile.builder().setPath(zip).setIgnoreLocalFileHeader(true).get()) {
            for (ZipArchiveEntry entry : Collections.list(entries.getEntries())) {
                if (entry.isUnixSymlink() && entry.getSize() <= LONGEST_LINK) {
                    links.put(top.resolve(entry.getName()).normalize(), entries.getUnixSymlink(entry));
                }
            }
        }
        return links;
    }
}
