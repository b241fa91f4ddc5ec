package judge.engine.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.model.Coded;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows where it stands, so that every complaint names the file, the line and the key.
 * Built on Jackson's streaming parser, because starting an ObjectMapper would double the time to a verdict.
 */
public final class Json {
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final String origin;
    private final int line;
    private final String key;
    private final @Nullable Object content;

    private Json(String origin, int line, String key, @Nullable Object content) {
        this.origin = origin;
        this.line = line;
        this.key = key;
        this.content = content;
    }

    private record Members(Map<String, Json> byKey) {}

    private record Items(List<Json> list) {}

    public static Json read(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /** Parses a document. The origin names it in messages; text typed on a command line has none. */
    public static Json parse(String text, String origin) {
        try (JsonParser parser = LENIENT.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new Json(origin, 1, "", null).fault("it is empty");
            }
            Json root = next(parser, origin, "");
            requireEnd(parser, origin);
            return root;
        } catch (JsonProcessingException e) {
            throw invalid(e, origin);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The items of a list that the judge wrote, one at a time, for a file that is too large to hold whole. */
    public static void readEach(Path file, Consumer<Json> reader) {
        String origin = file.toString();
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = LENIENT.createParser(in)) {
            if (parser.nextToken() != JsonToken.START_ARRAY) {
                throw new Json(origin, 1, "", null).fault("it must be a list");
            }
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                reader.accept(next(parser, origin, ""));
            }
            requireEnd(parser, origin);
        } catch (JsonProcessingException e) {
            throw invalid(e, origin);
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    private static void requireEnd(JsonParser parser, String origin) throws IOException {
        if (parser.nextToken() != null) {
            throw next(parser, origin, "").fault("unexpected text after the end of the value");
        }
    }

    private static Refusal invalid(JsonProcessingException e, String origin) {
        int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
        String cause = String.valueOf(e.getOriginalMessage())
                .replaceAll("(?s)\\s*\\((for \\w+ starting|start marker|\\d+, from) .*", "")
                .replaceAll(
                        " \\(code [^)]*\\)|: was expecting \\(JSON String.*|: expected a valid value.*|: enable .*",
                        "");
        return new Json(origin, line, "", null)
                .fault("this is not valid JSON (" + cause + ")"
                        + (cause.contains("character escape") ? ". In a Windows path, write / for each \\" : ""));
    }

    private static Json next(JsonParser parser, String origin, String key) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        Object content = switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Json> members = new LinkedHashMap<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = parser.currentName();
                    parser.nextToken();
                    members.put(name, next(parser, origin, key.isEmpty() ? name : key + "." + name));
                }
                yield new Members(members);
            }
            case START_ARRAY -> {
                List<Json> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(next(parser, origin, key));
                }
                yield new Items(items);
            }
            case VALUE_NUMBER_INT -> parser.getNumberValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            default -> null;
        };
        return new Json(origin, line, key, content);
    }

    public Refusal fault(String complaint) {
        String place = origin.isEmpty() ? "" : origin + ", line " + line + (key.isEmpty() ? ": " : ", ");
        String sentence = complaint.endsWith("?") || complaint.endsWith(".") ? complaint : complaint + ".";
        return new Refusal(place + (key.isEmpty() ? "" : "\"" + key + "\": ") + sentence);
    }

    public Refusal expected(String wanted) {
        String found = isObject()
                ? "an object"
                : isArray()
                        ? "a list"
                        : content instanceof BigInteger ? content.toString() : Notation.brief(Value.of(content));
        return fault("expected " + wanted + ", but found " + found);
    }

    /** The same value, called by another name in messages. */
    public Json named(String name) {
        return new Json(origin, line, name, content);
    }

    /** The same object, less some of its keys. */
    public Json without(String... names) {
        Map<String, Json> rest = new LinkedHashMap<>(members());
        rest.keySet().removeAll(Set.of(names));
        return new Json(origin, line, key, new Members(rest));
    }

    /** As maps, lists and plain values, without the comments that it was written with. */
    public Object plain() {
        if (isObject()) {
            return plainMembers();
        }
        return isArray() ? items().stream().map(Json::plain).toList() : Objects.requireNonNullElse(content, Value.NULL);
    }

    /** A copy that may be changed. */
    public Map<String, Object> plainMembers() {
        Map<String, Object> plain = new LinkedHashMap<>();
        members().forEach((name, member) -> plain.put(name, member.plain()));
        return plain;
    }

    public boolean isObject() {
        return content instanceof Members;
    }

    public boolean isArray() {
        return content instanceof Items;
    }

    public boolean isNull() {
        return content == null;
    }

    public boolean isText() {
        return content instanceof String;
    }

    public Map<String, Json> members() {
        if (content instanceof Members members) {
            return members.byKey();
        }
        throw expected("an object in { }");
    }

    /** Refuses any key but these, so that a misspelled one is never silently ignored. */
    public Json withKeys(Collection<String> known) {
        for (Map.Entry<String, Json> member : members().entrySet()) {
            if (!known.contains(member.getKey())) {
                String suggestion = Spelling.suggestion(member.getKey(), known);
                throw member.getValue()
                        .fault("unknown key."
                                + (suggestion.isEmpty()
                                        ? " The keys here are " + String.join(", ", known)
                                        : suggestion));
            }
        }
        return this;
    }

    public Json withKeys(String... known) {
        return withKeys(List.of(known));
    }

    /** Refuses a document of a later format. Ask this first: such a format's keys are not typing mistakes. */
    public Json ofFormat(int newest) {
        if (has("formatVersion") && get("formatVersion").integer(1, Integer.MAX_VALUE) > newest) {
            throw get("formatVersion").fault("this judge reads formats up to " + newest + ". Update the judge");
        }
        return this;
    }

    public boolean has(String name) {
        return members().containsKey(name);
    }

    public Json get(String name) {
        Json member = members().get(name);
        if (member == null) {
            throw fault("the key \"" + name + "\" is missing");
        }
        return member;
    }

    /** True or false under a key that may be left out. */
    public boolean flag(String name, boolean otherwise) {
        return has(name) ? get(name).bool() : otherwise;
    }

    /** The strings under a key that may be left out. */
    public List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        for (Json item : items(name)) {
            texts.add(item.text());
        }
        return texts;
    }

    /** The items under a key that may be left out. */
    public List<Json> items(String name) {
        return has(name) ? get(name).items() : List.of();
    }

    public List<Json> items() {
        if (content instanceof Items items) {
            return items.list();
        }
        throw expected("a list in [ ]");
    }

    public String text() {
        if (content instanceof String text) {
            return text;
        }
        throw expected("a string in quotes");
    }

    public boolean bool() {
        if (content instanceof Boolean truth) {
            return truth;
        }
        throw expected("true or false");
    }

    /** A whole number in a range. {@code 1e5} and {@code 3.0} are whole; nothing is ever rounded or wrapped. */
    public long integer(long min, long max) {
        boolean whole = content instanceof Integer
                || content instanceof Long
                || (content instanceof Double real && real == Math.rint(real) && Math.abs(real) < 0x1p53);
        if (whole && content instanceof Number number && min <= number.longValue() && number.longValue() <= max) {
            return number.longValue();
        }
        throw expected(
                whole || content instanceof BigInteger
                        ? "a whole number from " + Notation.grouped(min) + " to " + Notation.grouped(max)
                        : "a whole number");
    }

    public double real() {
        if (content instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw expected("a number");
    }

    /** One of a fixed set of words. */
    public String oneOf(Collection<String> words) {
        if (!words.contains(text())) {
            throw fault("expected one of " + String.join(", ", words) + ", but found '" + text() + "'."
                    + Spelling.suggestion(text(), words));
        }
        return text();
    }

    public String oneOf(String... words) {
        return oneOf(List.of(words));
    }

    /** The one of these constants that it names by its code. */
    public <T extends Coded> T constant(T[] all) {
        List<String> codes = new ArrayList<>();
        for (T constant : all) {
            codes.add(constant.code());
        }
        return all[codes.indexOf(oneOf(codes))];
    }
}
