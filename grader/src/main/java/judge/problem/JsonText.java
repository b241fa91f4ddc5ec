package judge.problem;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.model.Signature;
import judge.model.Value;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, numbers, strings and values as one line of JSON that is ASCII, so no console garbles it. */
public final class JsonText {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(com.fasterxml.jackson.core.json.JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private JsonText() {}

    /** An object that keeps the order of its keys, from keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    public static Map<String, Object> input(Signature signature, List<Value> arguments) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            object.put(signature.parameters().get(i).name(), arguments.get(i));
        }
        return object;
    }

    public static String of(Object document) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(out, document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, @Nullable Object item) throws IOException {
        if (item instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                out.writeFieldName(member.getKey().toString());
                write(out, member.getValue());
            }
            out.writeEndObject();
        } else if (item instanceof Collection<?> list) {
            out.writeStartArray();
            for (Object element : list) {
                write(out, element);
            }
            out.writeEndArray();
        } else if (item instanceof Value value) {
            write(out, value.plain());
        } else {
            out.writeObject(item);
        }
    }
}
