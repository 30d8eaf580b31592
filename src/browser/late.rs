//! The half of the page's code that the menu can do without. A release build moves whatever is
//! reached only through [`run`] into a module of its own: see `scripts/split`.

use std::{future::poll_fn, hint::black_box, pin::pin};

use js_sys::{Object, Reflect, WebAssembly};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::assets;
use crate::online;

/// What the build knows an entry by.
const MARK: i32 = 0x1A7E_C0DE;

/// Says whether the code is now there. A development build and the online one are whole already.
pub async fn load() -> bool {
    match assets::address("battleship-late.wasm").filter(|_| !online::IS_BUILT_IN) {
        Some(address) => instantiate(&address).await.is_some(),
        None => true,
    }
}

async fn instantiate(address: &str) -> Option<()> {
    let response = assets::download(address).await?;
    let bytes = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    let module = JsFuture::from(WebAssembly::compile(&bytes)).await.ok()?;
    let imports = Object::new();
    Reflect::set(&imports, &"".into(), &wasm_bindgen::exports()).ok()?;
    let instantiating = WebAssembly::instantiate_module(&module.into(), &imports);
    JsFuture::from(instantiating).await.ok().map(drop)
}

/// Call only after [`load`]. The app holds back all that could lead here until then.
pub fn run<T, F: FnOnce() -> T>(work: F) -> T {
    fn entry<T, F: FnOnce() -> T>(work: F) -> T {
        black_box(MARK);
        work()
    }
    // Hidden from the optimiser, so that the call goes through the function table.
    black_box(entry::<T, F> as fn(F) -> T)(work)
}

/// As [`run`], for a task.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_local(async {
        let mut task = pin!(task);
        poll_fn(|context| run(|| task.as_mut().poll(context))).await;
    });
}
