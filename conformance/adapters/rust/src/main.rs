//! Passes the runner's calls to the Rust SDK. ../../README.md describes the lines.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gander::*;
use serde_json::{json, Value};

macro_rules! dispatch {
    ($($name:literal => $method:ident($($key:literal: $kind:ty),*) $(.$setter:ident($option:literal: $option_kind:ty))*;)*) => {
        fn dispatch(client: &Client, method: &str, params: &Value, timeout: Duration) -> Result<Value> {
            match method {
                $($name => {
                    let call = client.$method($(argument::<$kind>(params, $key)),*);
                    $(let call = match argument::<Option<$option_kind>>(params, $option) {
                        Some(value) => call.$setter(value),
                        None => call,
                    };)*
                    call.timeout(timeout).send().map(Json::encode)
                })*
                "call" => client.call(&argument::<String>(params, "method"), params["params"].clone()),
                _ => panic!("no typed method for {method}"),
            }
        }
    };
}

include!("dispatch_gen.rs");

fn argument<T: Json>(params: &Value, key: &str) -> T {
    T::decode(params[key].clone()).unwrap_or_else(|fault| panic!("{key}: {fault}"))
}

fn main() {
    let client = Client::new();
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let timeout = Duration::from_millis(request["timeout_ms"].as_u64().unwrap());
        let method = request["method"].as_str().unwrap();
        let client = client.as_ref().map_err(Error::clone);
        let began = Instant::now();
        match client.and_then(|client| dispatch(client, method, &request["params"], timeout)) {
            Ok(result) => {
                println!("{}", json!({ "seconds": began.elapsed().as_secs_f64(), "result": result }))
            }
            Err(Error { code, message, retryable }) => {
                println!("{}", json!({ "code": code.as_str(), "message": message, "retryable": retryable }))
            }
        }
    }
}
