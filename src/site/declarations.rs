//! The TypeScript declarations of `erstwhile.js`, generated from the requests and answers.

use std::{borrow::Cow, env, fs};

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};
use serde_json::Value;

use crate::{
    archive::{Answer, Request},
    time::{Day, Interval},
};

const PATH: &str = "static/types/erstwhile.d.ts";
const MARKER: &str = "// The rest is generated from the Rust types by `scripts/declarations`.\n";

#[test]
fn the_declarations_match_the_rust_types() {
    let file = fs::read_to_string(PATH).unwrap();
    let current = format!("{}{MARKER}{}", file.split(MARKER).next().unwrap(), generated());
    if env::var_os("ERSTWHILE_UPDATE").is_some() {
        fs::write(PATH, current).unwrap();
    } else {
        assert!(file == current, "{PATH} is out of date: run scripts/declarations");
    }
}

fn generated() -> String {
    let mut reading = SchemaSettings::default().for_deserialize().into_generator();
    let mut writing = SchemaSettings::default().for_serialize().into_generator();
    let requests = Request::json_schema(&mut reading).to_value();
    let answers = Answer::json_schema(&mut writing).to_value();
    let mut definitions = reading.take_definitions(false);
    definitions.extend(writing.take_definitions(false));
    let (mut request_lines, mut answer_lines) = (String::new(), String::new());
    for (request, answer) in list(&requests["oneOf"]).iter().zip(list(&answers["anyOf"])) {
        let op = &request["properties"]["op"]["const"];
        request_lines += &format!("\n  | ({{ op: {op} }} & {})", type_of(request, ""));
        answer_lines += &format!("  {op}: {};\n", type_of(answer, ""));
    }
    let definitions = definitions.iter().filter(|(name, _)| *name != "Failure");
    let declare = |(name, schema)| {
        format!("\n{}export type {name} = {};\n", comment(schema, ""), type_of(schema, ""))
    };
    let definitions: String = definitions.map(declare).collect();
    format!(
        "\nexport type Request ={request_lines};\n\nexport interface Answers {{\n{answer_lines}}}\n{definitions}"
    )
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn comment(schema: &Value, indent: &str) -> String {
    let text = schema["description"].as_str();
    text.map(|text| format!("{indent}/** {} */\n", text.replace('\n', " "))).unwrap_or_default()
}

fn type_of(schema: &Value, indent: &str) -> String {
    if let Some(reference) = schema["$ref"].as_str() {
        return reference.trim_start_matches("#/$defs/").into();
    }
    let of_kind = |kind: &Value| match kind.as_str() {
        Some("integer") => "number".into(),
        Some("array") => match list(&schema["prefixItems"]) {
            [] => format!("Array<{}>", type_of(&schema["items"], indent)),
            items => format!(
                "[{}]",
                Vec::from_iter(items.iter().map(|item| type_of(item, indent))).join(", ")
            ),
        },
        Some("object") => object(schema, indent),
        other => other.unwrap_or("unknown").into(),
    };
    let alternatives = [list(&schema["oneOf"]), list(&schema["anyOf"])].concat();
    let types: Vec<String> = match (&schema["const"], &schema["enum"], &schema["type"]) {
        _ if !alternatives.is_empty() => {
            alternatives.iter().map(|one| type_of(one, indent)).collect()
        }
        (Value::Null, Value::Null, Value::Array(kinds)) => kinds.iter().map(of_kind).collect(),
        (Value::Null, Value::Null, kind) => vec![of_kind(kind)],
        (Value::Null, values, _) => list(values).iter().map(Value::to_string).collect(),
        (value, _, _) => vec![value.to_string()],
    };
    types.join(" | ")
}

fn object(schema: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let field = |(name, field): (&String, &Value)| {
        let optional =
            if list(&schema["required"]).contains(&name.as_str().into()) { "" } else { "?" };
        format!("{}{inner}{name}{optional}: {};\n", comment(field, &inner), type_of(field, &inner))
    };
    let fields: String =
        schema["properties"].as_object().into_iter().flatten().map(field).collect();
    format!("{{\n{fields}{indent}}}")
}

impl JsonSchema for Interval {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "$ref": "#/$defs/Time" })
    }
}

impl JsonSchema for Day {
    fn schema_name() -> Cow<'static, str> {
        "Day".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "description": "A day, counted from 1970-01-01." })
    }
}
