package judge.engine.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import judge.engine.model.JudgeFault;
import judge.engine.model.Points;
import judge.engine.model.Value;

/** Reads back the records that {@link JsonText} wrote. It starts databind, so it is not for the way to a first verdict. */
public final class JsonRecords {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .addModule(new SimpleModule()
                    .addDeserializer(Value.class, new JsonDeserializer<>() {
                        @Override
                        public Value deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                            return Value.of(context.readValue(parser, Object.class));
                        }

                        @Override
                        public Value getNullValue(DeserializationContext context) {
                            return Value.NULL;
                        }
                    })
                    .addDeserializer(Points.class, new JsonDeserializer<>() {
                        @Override
                        public Points deserialize(JsonParser parser, DeserializationContext context)
                                throws IOException {
                            return Points.of(parser.getDoubleValue());
                        }
                    }))
            .build();

    private JsonRecords() {}

    /** Members that the record lacks are passed over, so one document can be read as several. */
    public static <T extends Record> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new JudgeFault("A stored result is damaged");
        }
    }
}
