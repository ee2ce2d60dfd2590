// The build writes this module for each book, in `publish/products/phone.py`.
import type { Book } from "./model/types";

declare const book: Book;
export default book;
