package judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Builds downloads, and reads what grading them wrote. */
public final class Classes {
    public static final String RIGHT = "class Solution { boolean canWinNim(int n) { return n % 4 != 0; } }";

    /** Fails the small group alone, and so earns 70. */
    public static final String PARTLY = "class Solution { boolean canWinNim(int n) { return n % 4 != 0 || n == 8; } }";

    private Classes() {}

    /** From names and contents in turn. A content of {@code LINK} makes a symbolic link. */
    public static byte[] zip(Object... namesAndContents) throws IOException {
        return zipIn("UTF-8", namesAndContents);
    }

    public static byte[] zipIn(String charset, Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding(charset);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                var entry = new ZipArchiveEntry((String) namesAndContents[i]);
                Object content = namesAndContents[i + 1];
                entry.setUnixMode(content.equals("LINK") ? 0120777 : 0100644);
                zip.putArchiveEntry(entry);
                zip.write(
                        content instanceof byte[] raw ? raw : content.toString().getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    public static byte[] tarGz(String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                byte[] content = namesAndContents[i + 1].getBytes(UTF_8);
                var entry = new TarArchiveEntry(namesAndContents[i]);
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    public static Map<String, JsonNode> students(Path folder) throws IOException {
        Map<String, JsonNode> students = new TreeMap<>();
        new ObjectMapper()
                .readTree(folder.resolve("marks/results.json").toFile())
                .get("students")
                .forEach(student -> students.put(student.get("id").asText(), student));
        return students;
    }

    public static String scores(Path folder) throws IOException {
        return students(folder).entrySet().stream()
                .map(student -> student.getKey() + "=" + student.getValue().get("score"))
                .collect(joining(" "));
    }

    public static Map<String, String> feedback(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (var zip = new ZipInputStream(Files.newInputStream(folder.resolve("marks/feedback.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
