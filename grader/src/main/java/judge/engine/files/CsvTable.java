package judge.engine.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file that is written back byte for byte, apart from the cells that were set. */
public final class CsvTable {
    public static final int LARGEST = 32 << 20;
    /** The most students or teams that any list may have. */
    public static final int MOST_PEOPLE = 10_000;

    /** A person may have several rows, and a spreadsheet may save any number of empty ones. */
    private static final int MOST_ROWS = 10 * MOST_PEOPLE;

    private static final int MOST_CELLS = 4_000_000;
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n]]");

    private final String text;
    private final Charset charset;
    private final char separator;
    private final List<List<Cell>> rows = new ArrayList<>();
    private final NavigableMap<Integer, Cell> changes = new TreeMap<>();

    private record Cell(String value, int start, int end) {
        String trimmed() {
            return value.replace('\u00A0', ' ').strip();
        }
    }

    private CsvTable(byte[] bytes, String name) throws IOException {
        Charset detected = TextFiles.charsetOf(bytes);
        // Latin-1 writes any bytes back as they were.
        this.charset = detected.canEncode() && Arrays.equals(new String(bytes, detected).getBytes(detected), bytes)
                ? detected
                : StandardCharsets.ISO_8859_1;
        this.text = new String(bytes, charset);
        String unquoted = text.substring(0, Math.min(text.length(), 20_000)).replaceAll("\"[^\"]*\"", "");
        // The commonest candidate in the first lines, leaving out decimal commas.
        String opening = unquoted.lines().limit(5).collect(joining("\n")).replaceAll("(?<=\\d),(?=\\d)", "");
        this.separator = Stream.of(',', ';', '\t')
                .max(Comparator.comparingLong(
                        mark -> opening.chars().filter(next -> next == mark).count()))
                .orElseThrow();
        int offset = text.startsWith("\uFEFF") ? 1 : 0;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .get();
        if (text.chars().filter(next -> next == separator || next == '\n').count() > MOST_CELLS) {
            throw new Refusal(name + " has over " + Notation.count(MOST_CELLS, "cell")
                    + ". Keep only the rows and columns that are needed.");
        }
        int filled = 0;
        try (CSVParser parser = CSVParser.parse(text.substring(offset), format)) {
            for (CSVRecord record : parser) {
                filled += record.stream().allMatch(String::isBlank) ? 0 : 1;
                if (filled > MOST_ROWS || rows.size() > MOST_CELLS) {
                    throw new Refusal(name + " has over " + Notation.count(MOST_ROWS, "row") + ", and a list may have "
                            + Notation.grouped(MOST_PEOPLE) + " people at most. Export one class at a time.");
                }
                rows.add(cells(record, offset + (int) record.getCharacterPosition()));
            }
        }
    }

    private List<Cell> cells(CSVRecord record, int from) {
        List<Cell> cells = new ArrayList<>();
        int start = from;
        for (String value : record) {
            int end = start + (text.startsWith("\"", start) ? quoted(value) : value).length();
            cells.add(new Cell(value, start, end));
            start = cells.size() < record.size() ? text.indexOf(separator, end) + 1 : end;
        }
        return cells;
    }

    public static CsvTable read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(LARGEST + 1), file.toString());
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    /** {@code name} is the file's, for messages. */
    public static CsvTable of(byte[] bytes, String name) {
        if (bytes.length > LARGEST) {
            throw new Refusal(
                    name + " is over " + Notation.size(LARGEST) + ". Keep only the rows and columns that are needed.");
        }
        if (bytes.length > 3
                && ((bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3) || (bytes[0] == -48 && bytes[1] == -49))) {
            throw new Refusal(name + " is a workbook. Use the CSV that the LMS exports, or save it as CSV.");
        }
        try {
            return new CsvTable(bytes, name);
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal(
                    name + " is not valid CSV: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage() + ". Export it again.",
                    e);
        }
    }

    public int size() {
        return rows.size();
    }

    /** A row's cells without the spaces around them. */
    public List<String> row(int row) {
        return rows.get(row).stream().map(Cell::trimmed).toList();
    }

    /** Empty where the row has no such cell. */
    public String get(int row, int column) {
        return column >= 0 && column < rows.get(row).size()
                ? rows.get(row).get(column).trimmed()
                : "";
    }

    /** The cell keeps its quotes if it had them. A row that was saved without its last, empty cells grows. */
    public void set(int row, int column, String value) {
        List<Cell> cells = rows.get(row);
        int missing = column - cells.size() + 1;
        Cell old = cells.get(Math.min(column, cells.size() - 1));
        boolean quote = (missing <= 0 && text.startsWith("\"", old.start()))
                || value.chars().anyMatch(next -> next == separator || next == '"' || next < ' ');
        String written = quote ? quoted(value) : value;
        if (missing <= 0) {
            changes.put(2 * old.start(), new Cell(written, old.start(), old.end()));
        } else {
            changes.merge(
                    2 * old.end() + 1,
                    new Cell(String.valueOf(separator).repeat(missing) + written, old.end(), old.end()),
                    (earlier, later) -> new Cell(earlier.value() + later.value(), old.end(), old.end()));
            cells.addAll(Collections.nCopies(missing, new Cell("", old.end(), old.end())));
        }
    }

    private static String quoted(String value) {
        return '"' + value.replace("\"", "\"\"") + '"';
    }

    public byte[] bytes() {
        StringBuilder changed = new StringBuilder(text);
        changes.descendingMap().values().forEach(cell -> changed.replace(cell.start(), cell.end(), cell.value()));
        return changed.toString().getBytes(charset);
    }

    /** Some rows and columns of the table as it now stands, each cell written as it is here. */
    public byte[] excerpt(IntPredicate wantedRows, Collection<Integer> columns) {
        CsvTable now;
        try {
            now = new CsvTable(bytes(), "The table");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        StringBuilder out = new StringBuilder(text.startsWith("\uFEFF") ? "\uFEFF" : "");
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        IntStream.range(0, now.size())
                .filter(wantedRows)
                .mapToObj(now.rows::get)
                .forEach(cells -> out.append(new TreeSet<>(columns)
                        .stream()
                                .map(column -> column < cells.size()
                                        ? now.text.substring(
                                                cells.get(column).start(),
                                                cells.get(column).end())
                                        : "")
                                .collect(joining(String.valueOf(separator), "", lineEnd))));
        return out.toString().getBytes(now.charset);
    }

    /** A new table, with a BOM, without which Excel misreads names that are not ASCII. Users' text must be {@link #inert}. */
    public static String csv(List<? extends List<?>> rows) {
        return rows.stream()
                .map(row -> CSVFormat.RFC4180.format(row.toArray()))
                .collect(joining("\r\n", "\uFEFF", "\r\n"));
    }

    /** An id without the ".0" that a spreadsheet gives a number. */
    public static String id(String cell) {
        return cell.replaceFirst("^(\\d+)[.,]0$", "$1");
    }

    /** A number with either decimal mark. */
    public static OptionalDouble number(String cell) {
        return cell.matches("\\d{1,9}([.,]\\d+)?|[.,]\\d+")
                ? OptionalDouble.of(Double.parseDouble(cell.replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** Text that a spreadsheet will not take for a formula, nor a terminal for a command. */
    public static String inert(String value) {
        String text = CONTROLS.matcher(value).replaceAll("?");
        return !text.isEmpty() && "=+-@\t\r\n".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
