use std::{fs, sync::Mutex};

use super::*;

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbaImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_file_that_a_row_points_to_is_its_text_and_no_document_of_its_own() {
    let files: [File; 4] = [
        ("in/a.csv", b"title,date,file,transcript\nA,1900,texts\\A.txt,\nB,,,/objects/b.md\n"),
        ("in/texts/a.txt", b"First"),
        ("in/objects/b.md", b"---\ndate: 1901\n---\n*Second*"),
        ("in/1902.txt", b"Third"),
    ];
    let reading = read_with(&files, &Options::default()).unwrap();
    assert_eq!(shown(&reading), ["1900 | A | First", "1901 | B | Second", "1902 | 1902 | Third"]);
}

#[test]
fn a_table_reaches_into_its_own_folder_and_no_further() {
    let root = tempfile::tempdir().unwrap();
    let (folder, outside) = (root.path().join("archive"), root.path().join("outside.txt"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("inside.txt"), "Public").unwrap();
    fs::write(&outside, "Private").unwrap();
    let pointing_to = |path: &str| {
        fs::write(folder.join("a.csv"), format!("date,file\n1900,{path}\n")).unwrap();
        readers::read(Input::gather(&[folder.join("a.csv")]).unwrap(), &Options::default(), &|_| {})
    };
    assert_eq!(shown(&pointing_to("inside.txt").unwrap()), ["1900 |  | Public"]);
    for path in ["../outside.txt", outside.to_str().unwrap(), "missing.txt"] {
        assert!(pointing_to(path).unwrap_err().to_string().contains("a.csv:2: the file"), "{path}");
    }
}

#[test]
fn local_images_are_resized_and_others_are_linked_or_noted() {
    let table = b"text,image,credit,rights\na,scan.png,A. Library,CC0\nb,https://example.org/b.jpg,,\nc,lost.jpg,,\nd,bad.png,,\n";
    let files: [File; 5] = [
        ("a.csv", table),
        ("scan.png", &png(2000, 500)),
        ("bad.png", b"no"),
        ("e.txt", b"e"),
        ("e.png", &png(9, 9)),
    ];
    let mut reading = read_with(&files, &Options::default()).unwrap();
    let sizes = Mutex::new(Vec::new());
    let add_file = |name: &str, bytes: &[u8]| {
        let image = image::load_from_memory(bytes).unwrap().into_rgb8();
        assert_eq!(image.get_pixel(0, 0).0, [255; 3], "what is transparent is white");
        sizes.lock().unwrap().push(image.dimensions());
        Ok(name.replace(".jpg", &format!("-{}.jpg", image.width())))
    };
    reading.bundle_pictures(&add_file).unwrap();
    assert!(sizes.lock().unwrap().contains(&(1600, 400)));
    let images: Vec<_> =
        reading.documents.iter().map(|document| document.record.image.as_deref()).collect();
    assert_eq!(
        images,
        [
            Some("images/scan-240-1600.jpg"),
            Some("https://example.org/b.jpg"),
            None,
            None,
            Some("images/scan-9-9.jpg")
        ]
    );
    assert_eq!(reading.documents[0].record.rights.as_deref(), Some("A. Library. CC0"));
    assert_eq!(
        problems(&reading)[0],
        "Noted a.csv:4: the image \"lost.jpg\" is not among the files"
    );
    assert!(problems(&reading)[1].starts_with("Noted bad.png: the image is left out"));
}
