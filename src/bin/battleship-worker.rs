//! The engine as a wasm module of its own. `js/worker.js` passes it the page's messages.

#[cfg(target_arch = "wasm32")]
mod exports {
    use battleship::worker::Job;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console, js_name = error)]
        pub fn log_error(message: &str);
    }

    /// Runs a job and gives its reply, both as JSON. Text that is no job gets no reply.
    #[wasm_bindgen]
    pub fn answer(job: &str) -> Option<String> {
        let job: Job = serde_json::from_str(job).ok()?;
        serde_json::to_string(&job.run()).ok()
    }
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| exports::log_error(&panic.to_string())));
}
